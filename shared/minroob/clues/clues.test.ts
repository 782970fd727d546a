import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyBoxPosition, anySmallPosition, fittingLayouts } from '../../testing/layouts.ts';
import { MINE } from '../position/types.ts';
import { clueOf, cluesCounting, cluesOf, ruledOutCells } from './clues.ts';

const anyPosition = fc.oneof(anySmallPosition(10), anyBoxPosition(10));

it('gives each clue an id of its own, by which it is found again, also from its cells', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const clues = cluesOf(position);
      expect(clues.map(({ id }) => clueOf(position, id))).toEqual(clues);
      for (const cell of position.cells.keys())
        expect(cluesCounting(position, cell)).toEqual(clues.filter(({ cells }) => cells.includes(cell)));
    }),
    { numRuns: 60 },
  );
});

it('rules out exactly the unopened cells of a used-up clue, and never a mine', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const expected = new Set(
        cluesOf(position)
          .filter(
            ({ count, cells }) => cells.filter((cell) => position.cells[cell] === MINE).length === count,
          )
          .flatMap(({ cells }) => cells.filter((cell) => position.cells[cell] === null)),
      );
      expect(ruledOutCells(position)).toEqual(position.cells.map((_, cell) => expected.has(cell)));
      expect(
        fittingLayouts(position)
          .flat()
          .filter((mine) => expected.has(mine)),
      ).toEqual([]);
    }),
  );
});
