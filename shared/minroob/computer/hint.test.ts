import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameWith, play, playAll } from '../../testing/games.ts';
import { anySmallPosition, unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { analyse } from '../odds/odds.ts';
import { dealPosition } from '../position/position.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { sceneOf, startGame } from '../rules/game.ts';
import { hintFor, reasonFor } from './hint.ts';
import { judge } from './review.ts';

it('hints at a certain mine with its proof', () => {
  const flooded = sceneOf(playAll(gameWith(3, [18, 21, 26]), [2]));
  expect(hintFor(flooded, true).value).toMatchObject({
    kind: 'proved',
    chance: 1,
    steps: [{ numbers: [{ needs: 2, possible: [18, 21] }] }],
  });
});

it('hints at a guess with its true chance', () => {
  expect(hintFor(sceneOf(gameWith(2, [0, 1])), true).value).toMatchObject({
    kind: 'chance',
    chance: 0.25,
    isLikeliest: true,
  });
});

it('gives every unopened cell a reason that agrees with its odds', () => {
  fc.assert(
    fc.property(anySmallPosition(14), fc.boolean(), (position, rulesOut) => {
      for (const [cell, chance] of analyse(position, unhurried()).value.chances.entries()) {
        if (chance === null) continue;
        const reason = reasonFor(position, cell, rulesOut, unhurried()).value;
        expect(reason).toMatchObject({ cell, chance });
        expect(reason.kind === 'chance').toBe(chance % 1 !== 0);
      }
    }),
    { numRuns: 30 },
  );
});

it.each([false, true])('never hints at a mistake (a mine keeps the turn: %s)', (mineKeepsTurn) => {
  const kinds = new Set();
  for (const seed of range(4)) {
    let game = startGame(dealPosition(4, 9, `${seed}`, 1), { ...STANDARD_RULES, mineKeepsTurn });
    while (sceneOf(game).outcome === null) {
      const { cell, kind } = hintFor(sceneOf(game), seed % 2 === 0).value;
      expect(['best', 'good'], `seed ${seed} after ${game.moves}`).toContain(
        judge(sceneOf(game), cell).value.grade,
      );
      kinds.add(kind);
      game = play(game, cell);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['proved', 'chance', 'compared']));
});
