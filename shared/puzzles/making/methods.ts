import { isCell, TOTAL } from '../../minroob/clues/clue-id.ts';
import type { Remainder } from '../../minroob/clues/clues.ts';
import { placeOf, type Shape } from '../../minroob/geometry/shape.ts';
import type { Width } from '../../minroob/proofs/deduction.ts';

/** The steps that a solver may take. */
export interface Method {
  readonly width: Width;
  readonly allows?: (numbers: readonly Remainder[], shape: Shape) => boolean;
}

export const ONE: Method = { width: 1 };
export const TWO: Method = { width: 2 };
export const THREE: Method = { width: 3 };

function isOnBoard(numbers: readonly Remainder[]): boolean {
  return numbers.every(({ id }) => id !== TOTAL);
}

export function withoutTotal({ width, allows }: Method): Method {
  return { width, allows: (numbers, shape) => isOnBoard(numbers) && (allows?.(numbers, shape) ?? true) };
}

/** One number at a time, and never one that is used up. */
export const FULL_ONLY: Method = { width: 1, allows: ([{ needs }]) => needs > 0 };

/** One number at a time, and only while its possible cells are all on its own layer. */
export const FLAT: Method = {
  width: 1,
  allows: ([{ id, possible }], shape) =>
    !isCell(id) || possible.every((other) => placeOf(shape, other).layer === placeOf(shape, id).layer),
};

/** Two numbers only if one's possible cells all touch the other. */
export const NESTED: Method = {
  width: 2,
  allows: (numbers) =>
    numbers.some((inner) =>
      numbers.every((outer) => inner.possible.every((cell) => outer.possible.includes(cell))),
    ),
};
