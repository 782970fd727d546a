import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anySmallView, fittingLayouts, unhurried } from '../../testing/layouts.ts';
import { analyse } from '../odds/odds.ts';
import { HOLE } from '../position/types.ts';
import { oddsCauseOf } from './odds-cause.ts';

it('quotes the odds that its numbers give by themselves, and says if they fall short', () => {
  let withSeveral = 0;
  fc.assert(
    fc.property(anySmallView(12), (view) => {
      const odds = analyse(view, unhurried()).value;
      for (const [cell, chance] of odds.chances.entries()) {
        if (chance === null || chance % 1 === 0) continue;
        const cause = oddsCauseOf(view, odds, cell, false);
        if (cause.kind === 'untouched') {
          expect(cause.cells.map((each) => odds.chances[each] * cause.cells.length)).toEqual(
            cause.cells.map(() => cause.mines),
          );
          continue;
        }
        const isHidden = (face, at) =>
          face !== null && face >= 0 && !cause.numbers.some(({ id }) => id === at);
        const layouts = fittingLayouts({
          ...view,
          cells: view.cells.map((face, at) => (isHidden(face, at) ? HOLE : face)),
        });
        const quoted = cause.chances.at(-1);
        expect(quoted).toBeCloseTo(layouts.filter((mines) => mines.includes(cell)).length / layouts.length);
        const isNear =
          Math.abs(quoted - chance) < 0.0301 || Math.max(quoted / chance, chance / quoted) < 1.501;
        expect(isNear || !cause.isEnough).toBe(true);
        withSeveral += Number(cause.numbers.length > 1);
      }
    }),
    { numRuns: 60 },
  );
  expect(withSeveral).toBeGreaterThan(5);
});
