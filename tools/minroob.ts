#!/usr/bin/env node
// The `minroob` command of an installed package. It is bundled, and needs nothing at run time but Electron.
import { playOn, prepareDesktop } from './runtime/play.ts';
import { orExplain } from './runtime/shell.ts';

const USAGE = 'Usage: minroob [FILE] [--user-data-dir=DIR] [--listen=ADDRESS]';

const args = process.argv.slice(2);
if (args.includes('--help') || args.includes('-h')) console.log(USAGE);
else await orExplain(async () => playOn(await prepareDesktop(), args));
