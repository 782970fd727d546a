import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { once } from '#shared/values.ts';
import { isRoot } from './shell.ts';

const SET_USER_ID = 0o4000;

function areNamespacesDenied(): boolean {
  const probe = spawnSync('unshare', ['-Ur', 'true'], { stdio: 'ignore' });
  return !probe.error && probe.status !== 0;
}

/** Chromium's sandbox needs a user who is not root, and on Linux either user namespaces or a helper that root owns. */
export const sandboxFlags = once((): readonly string[] => {
  if (isRoot) return ['--no-sandbox'];
  if (process.platform !== 'linux' || !areNamespacesDenied()) return [];
  const helper = join(dirname(process.env.ELECTRON_EXEC_PATH ?? ''), 'chrome-sandbox');
  const found = statSync(helper, { throwIfNoEntry: false });
  if (found?.uid === 0 && found.mode & SET_USER_ID) return [];
  const remedy = found
    ? `sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`
    : 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';
  console.error(
    `This system denies user namespaces, so Minroob starts without Chromium's sandbox. To get it back: ${remedy}`,
  );
  return ['--no-sandbox'];
});
