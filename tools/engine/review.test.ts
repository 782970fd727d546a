import { expect, it } from 'vitest';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { reviewOf } from './review.ts';

it('reviews each move, and names a better cell only where there is one', () => {
  const { moves, accuracy } = reviewOf(playAll(gameWith(3, [18, 21, 26]), [2, 24, 18])).value;
  expect(moves.slice(1)).toStrictEqual([
    { cell: 24, player: 2, grade: 'blunder', winChance: 0, loss: 1, better: 18 },
    { cell: 18, player: 1, grade: 'best', winChance: 1, loss: 0 },
  ]);
  expect(accuracy[1]).toBeCloseTo(0);
});

it('gives a player without a choice no full marks', () => {
  expect(reviewOf(gameWith(3, [0])).value).toEqual({
    accuracy: [0.5, 0.5],
    choices: [0, 0],
    luck: [0, 0],
    summary: { better: null, luckier: null },
    moves: [],
  });
});
