import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { parsePosition } from '#shared/minroob/files/position-file.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';

const run = (args: string) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'tools/deal.ts', ...args.split(' ')], { encoding: 'utf8' });
const startsIn = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => parsePosition(JSON.parse(line)).value.position);

it.each(['open', 'blank'])('prints %s starts, the first of them New Game’s', (start) => {
  const starts = startsIn(run(`--n 4 --mines 9 --start ${start} --seed ۱۲ --count 3`).stdout);
  expect(starts[0]).toEqual(dealGame({ ...DEFAULT_SETUP, n: 4, mines: 9, start, seed: '12' }, '').start);
  expect(new Set(starts.map(({ mines }) => `${mines}`)).size).toBe(3);
});

it('says so when a cube has to start blank', () => {
  const { status, stdout, stderr } = run('--n 2 --mines 3 --start open --seed x');
  expect([status, startsIn(stdout)[0].opened, stderr]).toEqual([
    0,
    [],
    expect.stringContaining('starts blank'),
  ]);
});

it.each([
  ['--n 3 --mines 27 --seed x', 'from 1 to 26'],
  ['--start half --seed x', 'neither open nor blank'],
  ['--seed x --count 0', 'above 0'],
])('refuses %s', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
