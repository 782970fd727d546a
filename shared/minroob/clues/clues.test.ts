import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyBoxView, anySmallView, fittingLayouts } from '../../testing/layouts.ts';
import { MINE } from '../position/types.ts';
import { clueOf, cluesCounting, cluesOf, ruledOutCells } from './clues.ts';

const anyView = fc.oneof(anySmallView(10), anyBoxView(10));

it('gives each clue an id of its own, by which it is found again, also from its cells', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const clues = cluesOf(view);
      expect(clues.map(({ id }) => clueOf(view, id))).toEqual(clues);
      for (const cell of view.cells.keys())
        expect(cluesCounting(view, cell)).toEqual(clues.filter(({ cells }) => cells.includes(cell)));
    }),
    { numRuns: 60 },
  );
});

it('rules out exactly the unopened cells of a used-up clue, and never a mine', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const expected = new Set(
        cluesOf(view)
          .filter(({ count, cells }) => cells.filter((cell) => view.cells[cell] === MINE).length === count)
          .flatMap(({ cells }) => cells.filter((cell) => view.cells[cell] === null)),
      );
      expect(ruledOutCells(view)).toEqual(view.cells.map((_, cell) => expected.has(cell)));
      expect(
        fittingLayouts(view)
          .flat()
          .filter((mine) => expected.has(mine)),
      ).toEqual([]);
    }),
  );
});
