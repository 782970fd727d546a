import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameWith, playAll } from '../../testing/games.ts';
import { anySmallView, fittingLayouts, unhurried } from '../../testing/layouts.ts';
import { analyse } from '../odds/odds.ts';
import { MINE } from '../position/types.ts';
import { sceneOf } from '../rules/game.ts';
import { facesOf } from '../rules/rules.ts';
import { giveawayOf } from './giveaway.ts';
import { hintFor, reasonFor } from './hint.ts';

it('hints at a certain mine with its proof', () => {
  const flooded = sceneOf(playAll(gameWith(3, [18, 21, 26]), [2]));
  expect(hintFor(flooded, true, unhurried()).value).toMatchObject({
    kind: 'proved',
    chance: 1,
    steps: [{ numbers: [{ needs: 2, possible: [18, 21] }] }],
  });
});

it('hints at a guess with its true chance', () => {
  expect(hintFor(sceneOf(gameWith(2, [0, 1])), true, unhurried()).value).toMatchObject({
    kind: 'chance',
    chance: 0.25,
    isLikeliest: true,
  });
});

it('gives every unopened cell a reason that agrees with its odds', () => {
  fc.assert(
    fc.property(anySmallView(14), fc.boolean(), (view, rulesOut) => {
      for (const [cell, chance] of analyse(view, unhurried()).value.chances.entries()) {
        if (chance === null) continue;
        const reason = reasonFor(view, cell, rulesOut, unhurried()).value;
        expect(reason).toMatchObject({ cell, chance });
        expect(reason.kind === 'chance').toBe(chance % 1 !== 0);
      }
    }),
    { numRuns: 30 },
  );
});

it('counts how often a move leaves a certain mine or a flood', () => {
  fc.assert(
    fc.property(anySmallView(10), (view) => {
      const cell = view.cells.indexOf(null);
      const byFace = new Map();
      for (const mines of fittingLayouts(view)) {
        const face = facesOf(view.shape, mines)[cell];
        byFace.set(face, [...(byFace.get(face) ?? []), mines]);
      }
      const isGiveaway = ([face, layouts]) =>
        face === 0 ||
        (!(face === MINE && view.rules.mineKeepsTurn) &&
          layouts[0].some(
            (mine) =>
              mine !== cell && view.cells[mine] === null && layouts.every((each) => each.includes(mine)),
          ));
      const count = (groups) => groups.reduce((sum, [, layouts]) => sum + layouts.length, 0);
      const giveaway = giveawayOf(view, analyse(view, unhurried()).value, cell, unhurried());
      expect(giveaway).toBeCloseTo(count([...byFace].filter(isGiveaway)) / count([...byFace]));
    }),
    { numRuns: 60 },
  );
});
