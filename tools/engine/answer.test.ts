import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { sceneOf } from '#shared/minroob/rules/game.ts';
import { gameWith, playAll, saveText } from '#shared/testing/games.ts';
import { answer } from './answer.ts';

const REQUEST = { n: 2, mines: 2, cells: [2, -1, 2, 2, 2, 2, null, null] };

it.each([
  ['not JSON', '{'],
  ['request: ', '[]'],
  ['n: ', { ...REQUEST, n: 21 }],
  ['has 27 cells, not 8', { ...REQUEST, n: 3 }],
  ['cells.0: ', { ...REQUEST, cells: [27] }],
  ['level: ', { ...REQUEST, level: 'god' }],
  ['add up to the 1 opened', { ...REQUEST, scores: [2, 0] }],
  ['No layout', { ...REQUEST, mines: 3 }],
])('explains a bad request: %s', (cause, request) => {
  const line = typeof request === 'string' ? request : JSON.stringify(request);
  expect(answer(line, () => 0)).toEqual({ error: expect.stringContaining(cause) });
});

it('answers line by line, and goes on after a bad one', () => {
  const input = `${JSON.stringify(REQUEST)}\r\nnonsense\n\n${JSON.stringify({ ...REQUEST, level: 'expert', budgetMs: 1e4 })}`;
  const { stdout, status } = spawnSync(process.execPath, ['--import', 'tsx', 'tools/engine/index.ts'], {
    input,
    encoding: 'utf8',
  });
  const odds = { odds: [null, null, null, null, null, null, 0.5, 0.5], exact: true, ms: expect.any(Number) };
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([odds, { error: expect.any(String) }, { ...odds, move: expect.toBeOneOf([6, 7]) }]);
  expect(status).toBe(0);
});

const ask = (request) => answer(JSON.stringify(request), () => 0);

it('proves a mine when asked, and gives null where there is none to prove', () => {
  const { mines, cells } = sceneOf(playAll(gameWith(3, [18, 21, 26]), [2]));
  const { proof, odds } = ask({ n: 3, mines, cells, explain: true });
  expect(proof).toEqual([{ by: [expect.any(Number)], mines: expect.any(Array), safe: [] }]);
  expect(new Set(proof[0].mines.map((cell) => odds[cell]))).toEqual(new Set([1]));
  expect(ask({ ...REQUEST, explain: true }).proof).toBeNull();
  expect(ask(REQUEST).proof).toBeUndefined();
});

it('calls the count of all mines -1 in a proof', () => {
  const { proof } = ask({ n: 2, mines: 8, cells: Array(8).fill(null), explain: true });
  expect(proof.map(({ by }) => by)).toEqual([[-1]]);
});

it('reviews a save, and names what is wrong with one', () => {
  const game = JSON.parse(saveText(playAll(gameWith(3, [18, 21, 26]), [2, 24, 18])));
  const { accuracy, moves } = ask({ game });
  expect(moves.map(({ cell, player, grade }) => [cell, player, grade]).slice(1)).toEqual([
    [24, 2, 'blunder'],
    [18, 1, 'best'],
  ]);
  expect(accuracy[0]).toBeGreaterThan(accuracy[1]);
  for (const bad of [null, 'text', [], { ...game, moves: [2, 2] }])
    expect(ask({ game: bad })).toEqual({ error: expect.stringMatching(/^game: \w/) });
});

it('names the hint whatever the budget, and has none for a finished game', () => {
  const reply = (request) => answer(JSON.stringify({ ...request, hint: true }), () => 0);
  const { cells, mines } = sceneOf(playAll(gameWith(3, [18, 21, 26]), [2]));
  for (const budgetMs of [1, 5000]) expect([18, 21]).toContain(reply({ n: 3, mines, cells, budgetMs }).hint);
  expect(reply({ n: 2, mines: 1, cells: [-1, 1, 1, 1, 1, 1, 1, null] }).error).toContain('no mine is left');
});
