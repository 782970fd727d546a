import { expect, it } from 'vitest';
import { logistic, winningChance } from '#shared/minroob/computer/win-model.ts';
import { range } from '#shared/values.ts';
import { tenthsOf } from './calibration.ts';
import { resultOf } from './examples.ts';
import { fitLogistic } from './regression.ts';
import { scored, selfPlay } from './self-play.ts';

it('recovers the weights that made the results', () => {
  const examples = range(4000).map((at) => {
    const terms = [1, (at % 7) - 3, (at % 5) / 2];
    return { terms, result: logistic(terms, [0.3, 1.2, -0.7]) };
  });
  expect(fitLogistic(examples)).toEqual([0.3, 1.2, -0.7].map((weight) => expect.closeTo(weight, 2)));
});

it.each([
  [false, [0, -1, 1, -2], 1],
  [true, [0, 1, -1, 0], -1],
])('scores the same moves by either rule (a mine keeps the turn: %s)', (mineKeepsTurn, leads, lastLead) => {
  const turns = (['mine', 'miss', 'mine', 'mine'] as const).map((shown) => ({
    left: 3,
    bits: 1,
    certain: 0,
    shown,
  }));
  const game = scored(turns, mineKeepsTurn);
  expect(game.map(({ lead }) => lead + 0)).toEqual(leads);
  expect(game[0].lastLead).toBe(lastLead);
});

it('ships weights that foretell new games under both rules', () => {
  const games = range(400).map((seed) => selfPlay(4, 9, `test-${seed}`));
  for (const mineKeepsTurn of [false, true]) {
    const forecasts = games
      .flatMap((game) => scored(game, mineKeepsTurn))
      .map((turn) => ({
        chance: winningChance(turn, turn.certain, mineKeepsTurn),
        result: resultOf(turn.lastLead),
      }));
    // So few games allow only a coarse check; `npm run fit` makes the fine one.
    for (const { foretold, won } of tenthsOf(forecasts)) expect(Math.abs(foretold - won)).toBeLessThan(0.1);
  }
});
