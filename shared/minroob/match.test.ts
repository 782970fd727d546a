import { expect, it } from 'vitest';
import { gameWith, playAll } from '../testing/games.ts';
import { cycleMark, matchAround, NO_MARKS, redoPly, rematch, undoPly } from './match.ts';

it('gives a rematch a new layout, the other player first, and the last result in its tally', () => {
  const game = playAll(gameWith(4, [0, 1, 2], { mineKeepsTurn: true }), [0, 1, 2]);
  const next = rematch(
    { ...matchAround(game), names: ['Ann', 'Bo'], marks: { mine: [9], safe: [] } },
    'seed',
  );
  expect(next).toMatchObject({ names: ['Ann', 'Bo'], marks: NO_MARKS, tally: { wins: [1, 0], draws: 0 } });
  expect(next.game).toMatchObject({ moves: [], rules: game.rules, start: { n: 4, turn: 2 } });
  expect(next.game.start.mines).toHaveLength(3);
  expect(next.game.start.mines).not.toEqual(game.start.mines);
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
  const at = (ply: number) => ({
    ...matchAround({ ...game, ply }),
    computer: { seat: 1, level: 'easy' } as const,
  });
  expect([6, 5, 3, 1].map((ply) => undoPly(at(ply)))).toEqual([5, 1, 1, null]);
  expect([0, 1, 5].map((ply) => redoPly(at(ply)))).toEqual([1, 5, 6]);
});
