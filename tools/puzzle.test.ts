import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { generate } from '#shared/puzzles/making/generate.ts';
import { generateMixed } from '#shared/puzzles/making/mixed.ts';
import { recipeOf } from '#shared/puzzles/making/recipes.ts';
import { answer } from './engine/answer.ts';

const run = (...args) => spawnSync(process.execPath, ['--import', 'tsx', 'tools/puzzle.ts', ...args]);

it('prints a position file', async () => {
  const { stdout } = run('--n', '4', '--grade', 'tricky', '--seed', 'سلام x');
  expect((await readGame(stdout)).value.save.start).toMatchObject(
    generate(recipeOf({ n: 4, grade: 'tricky' }), 'سلام x'),
  );
});

it.each([
  ['--n 3 --grade fiendish --seed x', 'from 4 to 7'],
  ['--grade easy --seed x', 'not a grade'],
])('refuses %s', (args, cause) => {
  const { status, stdout, stderr } = run(...args.split(' '));
  expect([status, `${stdout}`, `${stderr}`]).toEqual([2, '', expect.stringContaining(cause)]);
});

it('prints a mixed puzzle with its clues', () => {
  const { size, mines, clues } = JSON.parse(
    run('--mixed', '--n', '4', '--grade', 'gentle', '--seed', 'x').stdout,
  );
  expect([size, mines]).toEqual([[4, 4, 4], generateMixed({ n: 4, grade: 'gentle' }, 'x').mines]);
  expect(clues).toContainEqual({ at: null, counts: expect.any(Array) });
});

it('prints practice positions that the engine takes, the same for one seed', () => {
  const print = (count) =>
    `${run('--practice', 'mine', '--seed', 'x', '--count', count).stdout}`.trim().split('\n');
  const lines = print('2');
  expect([new Set(lines).size, print('1')]).toEqual([2, [lines[0]]]);
  for (const line of lines) {
    const { odds } = answer(line, () => 0);
    expect(JSON.parse(line).answers).toEqual([...odds.keys()].filter((cell) => odds[cell] === 1));
  }
});
