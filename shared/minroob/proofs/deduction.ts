import type { ClueId } from '../clues/clue-id.ts';
import { type Clue, clueOf, type Known, type Remainder, remainderOf, type Shown } from '../clues/clues.ts';
import { MOST_CELLS } from '../geometry/shape.ts';
import { forcedZones, ZONES } from './zones.ts';

/** How many numbers a step may read together. */
export const WIDTHS = [1, 2, 3] as const;
export type Width = (typeof WIDTHS)[number];

/** One step of reasoning: the clues that it reads, by their ids, and the cells that they decide. */
export interface Deduction {
  readonly by: readonly ClueId[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

export function cellsOf({ mines, safe }: Deduction): number[] {
  return [...mines, ...safe];
}

export function keeping({ by, mines, safe }: Deduction, isKept: (cell: number) => boolean): Deduction {
  return { by, mines: mines.filter(isKept), safe: safe.filter(isKept) };
}

export function learn(known: Known, { mines, safe }: Deduction): void {
  for (const cell of mines) known[cell] = 1;
  for (const cell of safe) known[cell] = 0;
}

/** For a clue that is known to show. */
export function remainderById(position: Shown, known: Known, id: ClueId): Remainder {
  return remainderOf(clueOf(position, id) as Clue, known);
}

// Shared and left clean by each call: a search compares numbers hundreds of thousands of times.
const zoneAt = new Uint8Array(MOST_CELLS);
const sizes = new Int32Array(ZONES);

/** All that up to three numbers force together. */
export function deduce(remainders: readonly Remainder[]): Deduction {
  const cells: number[] = [];
  for (let at = 0; at < remainders.length; at++) {
    for (const cell of remainders[at].possible) {
      if (zoneAt[cell] === 0) cells.push(cell);
      zoneAt[cell] |= 1 << at;
    }
  }
  for (const cell of cells) sizes[zoneAt[cell]]++;
  const forced = forcedZones(
    sizes,
    remainders.map(({ needs }) => needs),
  );
  const inZones = (zones: number): number[] =>
    zones === 0 ? [] : cells.filter((cell) => zones & (1 << zoneAt[cell]));
  const found = {
    by: remainders.map(({ id }) => id),
    mines: inZones(forced.mines),
    safe: inZones(forced.safe),
  };
  for (const cell of cells) zoneAt[cell] = 0;
  sizes.fill(0);
  return found;
}

export function deduceFrom(position: Shown, known: Known, by: readonly ClueId[]): Deduction {
  return deduce(by.map((id) => remainderById(position, known, id)));
}
