// The bookkeeping that the program does for a player. It counts, and deduces nothing.

import type { Mark, Marks } from '../position/marks.ts';
import { MARKS } from '../position/marks.ts';
import {
  clueOf,
  type Known,
  knownOf,
  type Remainder,
  remainderOf,
  remaindersOf,
  ruledOutCells,
  type Shown,
  UNDECIDED,
} from './clues.ts';

/** What is known of each cell without thinking. */
export interface Bookkeeping {
  readonly view: Shown;
  readonly ruledOut: readonly boolean[];
  readonly marks: ReadonlyMap<number, Mark>;
  /** By clue, its mines that are not found yet. */
  readonly unfound: ReadonlyMap<number, number>;
  /** With the marks taken at their word. */
  readonly believed: Known;
}

export function bookkeepingOf(view: Shown, marks: Marks, rulesOut: boolean): Bookkeeping {
  const remainders = remaindersOf(view);
  const ruledOut = rulesOut ? ruledOutCells(view, remainders) : [];
  const byCell = new Map(MARKS.flatMap((mark) => marks[mark].map((cell) => [cell, mark] as const)));
  const believed = knownOf(view, ruledOut);
  for (const [cell, mark] of byCell)
    if (believed[cell] === UNDECIDED) believed[cell] = Number(mark === 'mine');
  const unfound = new Map<number, number>();
  for (const { id, needs } of remainders) unfound.set(id, needs);
  return { view, ruledOut, marks: byCell, unfound, believed };
}

/** What a clue needs beyond its found and its marked mines, among the cells that are neither ruled out nor marked. */
export interface ClueStatus extends Remainder {
  readonly count: number;
  readonly found: number;
  /** Its cells that are marked as mines. */
  readonly flagged: number;
}

/** Null for a cell that shows no number. */
export function statusOf({ view, unfound, believed }: Bookkeeping, id: number): ClueStatus | null {
  const clue = clueOf(view, id);
  if (!clue) return null;
  const remainder = remainderOf(clue, believed);
  const hidden = unfound.get(id) as number;
  return { ...remainder, count: clue.count, found: clue.count - hidden, flagged: hidden - remainder.needs };
}

/** The possible cells of two numbers, by whom they touch. */
export interface Overlap {
  readonly onlyFirst: readonly number[];
  readonly shared: readonly number[];
  readonly onlySecond: readonly number[];
}

export function overlapOf(first: readonly number[], second: readonly number[]): Overlap {
  return {
    onlyFirst: first.filter((cell) => !second.includes(cell)),
    shared: first.filter((cell) => second.includes(cell)),
    onlySecond: second.filter((cell) => !first.includes(cell)),
  };
}
