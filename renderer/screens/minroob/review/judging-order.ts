import { range } from '#shared/values.ts';

/** Every move once, thinly spread at first, so that a long game's chart has its shape early. */
export function coarseToFine(moves: number): number[] {
  const stride = (move: number): number => (move === 0 ? Infinity : move & -move);
  return range(moves).sort((a, b) => stride(b) - stride(a) || a - b);
}
