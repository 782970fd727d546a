import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { generate } from '#shared/puzzles/generate.ts';
import { recipeOf } from '#shared/puzzles/recipes.ts';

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
