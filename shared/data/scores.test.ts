import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { accuracyAgainst, isCounted, NO_SCORES, totalsOf } from './scores.ts';

const result = (game, at, more = {}) => ({
  id: `${game}:${at}`,
  game: `${game}`,
  level: 'easy',
  result: 'won',
  wasHelped: false,
  at,
  ...more,
});

it('counts a game at its first ending, and not again if an earlier release counted it', () => {
  const results = [
    result(1, 5),
    result(1, 4, { result: 'lost' }),
    result(2, 6, { wasHelped: true }),
    result(3, 7),
  ];
  const scores = { ...NO_SCORES, results, countedGames: [3] };
  expect(totalsOf(scores)).toMatchObject({
    againstComputer: { easy: { won: 0, lost: 1 } },
    withHelp: { easy: { won: 1 } },
  });
  expect(['1', '3', '4'].map((game) => isCounted(scores, game))).toEqual([true, true, false]);
});

it('takes the accuracy of the latest twenty games against a level', () => {
  const results = range(25).map((at) => result(at, at, { accuracy: at < 5 ? 0 : 0.5 }));
  const scores = {
    ...NO_SCORES,
    results,
    reviewed: ['easy', 'hard'].map((level, id) => ({ id, level, accuracy: 1 })),
  };
  expect(['easy', 'hard', 'expert'].map((level) => accuracyAgainst(scores, level))).toEqual([0.5, 1, null]);
});
