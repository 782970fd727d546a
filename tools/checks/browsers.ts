import { join } from 'node:path';
import { packageFolder, run } from '../runtime/shell.ts';
import { condaProgram } from '../runtime/stand-in.ts';
import { ensureSystemPackages } from '../runtime/system-packages.ts';

/** Runs the tests in Firefox and WebKit. Both look for outside hosts as they start, so they get no network but loopback. */
export async function checkBrowsers(args: readonly string[]): Promise<void> {
  await ensureSystemPackages(['bwrap', 'firefox-esr', 'WebKitWebDriver']);
  const env = { ...process.env, MINROOB_GECKODRIVER: condaProgram('geckodriver') };
  const playwright = [process.execPath, join(packageFolder('@playwright/test'), 'cli.js'), 'test', ...args];
  await run('bwrap', ['--dev-bind', '/', '/', '--unshare-net', '--die-with-parent', ...playwright], { env });
}
