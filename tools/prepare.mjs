// Builds what a tarball carries. It is plain JavaScript, since it may have to install the tools first.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

/**
 * To install a git address, npm runs `npm install` in a clone, and hands its own --global on. That gets no tools, and
 * puts a link to the clone, which is then deleted, in place of the folder that is being installed into.
 */
function undoGlobalLink() {
  const modules = join(
    process.env.npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
  );
  const home = join(modules, 'minroob');
  if (!lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const setAside = readdirSync(modules).find((name) => name.startsWith('.minroob-'));
  unlinkSync(home);
  if (setAside) renameSync(join(modules, setAside), home);
  else mkdirSync(home);
}

if (process.env.npm_config_global === 'true' && basename(process.cwd()).startsWith('git-clone'))
  undoGlobalLink();
if (!existsSync('node_modules/electron-vite')) run('npm ci --global=false --include=dev --ignore-scripts');
run('npm run -s build -- --logLevel warn');
run('npm run -s build:command');
