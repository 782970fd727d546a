import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { accuracyAgainst, NO_SCORES, withReviewed } from './scores.ts';

it('takes accuracy from the last twenty reviews against a level, each once', () => {
  const games = [
    { id: -1, level: 'easy', accuracy: 0.5 },
    ...range(25).map((id) => ({ id, level: 'hard', accuracy: Number(id >= 5) })),
  ];
  const scores = { ...NO_SCORES };
  for (const game of games) Object.assign(scores, withReviewed(scores, game));
  expect(['easy', 'hard', 'expert'].map((level) => accuracyAgainst(scores, level))).toEqual([0.5, 1, null]);
  expect(withReviewed(scores, games[0])).toBeNull();
});
