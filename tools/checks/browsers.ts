import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRIENDS_HOST } from '../drive/guest.ts';
import { inScratchFolder } from '../drive/running-app.ts';
import { packageFolder, run } from '../runtime/shell.ts';
import { condaProgram } from '../runtime/stand-in.ts';
import { ensureSystemPackages } from '../runtime/system-packages.ts';

/** Runs the tests in Firefox and WebKit. Both look for outside hosts as they start, so they get no network but loopback. */
export async function checkBrowsers(args: readonly string[]): Promise<void> {
  await ensureSystemPackages(['bwrap', 'firefox-esr', 'WebKitWebDriver']);
  const env = { ...process.env, MINROOB_GECKODRIVER: condaProgram('geckodriver') };
  await inScratchFolder((folder) => {
    const hosts = join(folder, 'hosts');
    writeFileSync(hosts, `127.0.0.1 localhost ${FRIENDS_HOST}\n`);
    const alone = [
      '--dev-bind',
      '/',
      '/',
      '--unshare-net',
      '--die-with-parent',
      '--ro-bind',
      hosts,
      '/etc/hosts',
    ];
    const playwright = [process.execPath, join(packageFolder('@playwright/test'), 'cli.js'), 'test', ...args];
    return run('bwrap', [...alone, ...playwright], { env });
  });
}
