import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { fileFromArguments } from './launch-files.ts';

const cwd = resolve('/games');

it.each([
  ['electron . a.minroob', false, 'a.minroob'],
  ['electron --inspect=0 . --no-sandbox a.minroob --user-data-dir=d', false, 'a.minroob'],
  ['electron . --user-data-dir=d', false, null],
  ['minroob a.minroob', true, 'a.minroob'],
  ['minroob --user-data-dir d -psn_0_1', true, null],
  ['minroob -- -odd.minroob', true, '-odd.minroob'],
  [`minroob ${pathToFileURL(resolve(cwd, 'بازی 1'))}`, true, 'بازی 1'],
])('finds the file in "%s"', (line, isPackaged, file) => {
  expect(fileFromArguments(line.split(' '), cwd, isPackaged)).toBe(file && resolve(cwd, file));
});
