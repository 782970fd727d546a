import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anySmallPosition, unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { analyse } from '../odds/odds.ts';
import { minesLeft } from '../position/types.ts';
import { oddsCauseOf } from './odds-cause.ts';

it('quotes the odds that its numbers give by themselves, and those are near the true ones', () => {
  let withSeveral = 0;
  fc.assert(
    fc.property(anySmallPosition(10), (position) => {
      const odds = analyse(position, unhurried()).value;
      for (const [cell, chance] of odds.chances.entries()) {
        if (chance === null || chance % 1 === 0) continue;
        const cause = oddsCauseOf(position, odds, cell, false);
        if (cause.kind === 'untouched') {
          expect(cause.cells.map((each) => odds.chances[each] * cause.cells.length)).toEqual(
            cause.cells.map(() => cause.mines),
          );
          continue;
        }
        if (cause.kind === 'many') continue;
        const unopened = position.cells.filter((face) => face === null).length;
        const subtotals = cause.steps.map(({ number: { needs, possible } }) => ({
          count: needs,
          cells: possible,
        }));
        const isFitting = (mines) =>
          subtotals.every(
            ({ count, cells }) => cells.filter((each) => mines.includes(each)).length === count,
          );
        const cells = range(27).filter((each) => position.cells[each] === null);
        const layouts = range(2 ** unopened)
          .map((bits) => cells.filter((_, at) => (bits >> at) & 1))
          .filter((mines) => mines.length === minesLeft(position) && isFitting(mines));
        const quoted = cause.steps.at(-1).chance;
        expect(quoted).toBeCloseTo(layouts.filter((mines) => mines.includes(cell)).length / layouts.length);
        const isNear =
          Math.abs(quoted - chance) < 0.0301 || Math.max(quoted / chance, chance / quoted) < 1.501;
        expect(isNear && Math.abs(quoted - chance) < 0.1001).toBe(true);
        withSeveral += Number(cause.steps.length > 1);
      }
    }),
    { numRuns: 60 },
  );
  expect(withSeveral).toBeGreaterThan(5);
});
