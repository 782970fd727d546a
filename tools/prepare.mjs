// Builds what a tarball carries. It is plain JavaScript, since it may have to install the tools first.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

// Installing a git address globally, npm hands its --global on, and so leaves the clone without them.
if (!existsSync('node_modules/electron-vite')) run('npm ci --global=false --include=dev --ignore-scripts');
run('npm run -s build -- --logLevel warn');
run('npm run -s build:command');
