import { placeOf } from '../minroob/geometry/shape.ts';
import type { Reading, Width } from '../minroob/proofs/deduction.ts';
import { TOTAL } from '../minroob/proofs/deduction.ts';

/** The steps that a solver may take. */
export interface Method {
  readonly width: Width;
  readonly allows?: (numbers: readonly Reading[], n: number) => boolean;
}

export const ONE: Method = { width: 1 };
export const TWO: Method = { width: 2 };
export const THREE: Method = { width: 3 };

function isOnBoard(numbers: readonly Reading[]): boolean {
  return numbers.every(({ cell }) => cell !== TOTAL);
}

export function withoutTotal({ width, allows }: Method): Method {
  return { width, allows: (numbers, n) => isOnBoard(numbers) && (allows?.(numbers, n) ?? true) };
}

/** One number at a time, and never one that is used up. */
export const FULL_ONLY: Method = { width: 1, allows: ([{ needs }]) => needs > 0 };

/** One number at a time, and only while its possible cells are all on its own layer. */
export const FLAT: Method = {
  width: 1,
  allows: ([{ cell, possible }], n) =>
    cell === TOTAL || possible.every((other) => placeOf(n, other).layer === placeOf(n, cell).layer),
};

/** Two numbers only if one's possible cells all touch the other. */
export const NESTED: Method = {
  width: 2,
  allows: (numbers) =>
    numbers.some((inner) =>
      numbers.every((outer) => inner.possible.every((cell) => outer.possible.includes(cell))),
    ),
};
