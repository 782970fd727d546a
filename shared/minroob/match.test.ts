import { expect, it } from 'vitest';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { dealRematch } from './files/deal.ts';
import { openSave } from './files/save.ts';
import { cycleMark, NO_MARKS } from './marks.ts';
import { redoPly, undoPly } from './match.ts';

it('gives a rematch a new layout, the other player first, and the last result in its tally', () => {
  const game = playAll(gameWith(4, [0, 1, 2], { mineKeepsTurn: true }), [0, 1, 2]);
  const { match } = openSave(saved(game, { names: ['Ann', 'Bo'], marks: { mine: [9], safe: [] } }));
  const next = dealRematch(match, 'seed');
  expect(next).toMatchObject({ names: ['Ann', 'Bo'], marks: NO_MARKS, tally: { wins: [1, 0], draws: 0 } });
  expect(next).toMatchObject({ moves: [], rules: game.rules, start: { n: 4, turn: 2 } });
  expect(next.start.mines).toHaveLength(3);
  expect(next.start.mines).not.toEqual(game.start.mines);
});

it('steps a pencil mark through mine, safe and none', () => {
  const mine = cycleMark(NO_MARKS, 4);
  const safe = cycleMark(mine, 4);
  expect([mine, safe, cycleMark(safe, 4)]).toEqual([
    { mine: [4], safe: [] },
    { mine: [], safe: [4] },
    NO_MARKS,
  ]);
});

it('undoes and redoes from one of the person’s turns to the next', () => {
  const game = playAll(gameWith(3, [1, 3, 4, 26], { mineKeepsTurn: true }), [0, 2, 1, 3, 5, 6]);
  const { match } = openSave(saved(game, { computer: { seat: 1, level: 'easy' } }));
  expect([6, 5, 3, 1].map((ply) => undoPly(match, ply))).toEqual([5, 1, 1, null]);
  expect([0, 1, 5].map((ply) => redoPly(match, ply))).toEqual([1, 5, 6]);
});
