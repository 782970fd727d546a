// The bookkeeping that the program does for a player. It counts, and deduces nothing.

import { neighbourTable } from '../geometry/shape.ts';
import type { Mark, Marks } from '../position/marks.ts';
import { MARKS } from '../position/marks.ts';
import type { PublicView } from '../position/types.ts';
import { MINE } from '../position/types.ts';
import { ruledOutCells, surroundingsOf } from './clues.ts';

/** What is known of each unopened cell without thinking. */
export interface Bookkeeping {
  readonly view: Pick<PublicView, 'n' | 'cells'>;
  readonly ruledOut: readonly boolean[];
  readonly marks: ReadonlyMap<number, Mark>;
}

export function bookkeepingOf(view: Bookkeeping['view'], marks: Marks, rulesOut: boolean): Bookkeeping {
  return {
    view,
    ruledOut: rulesOut ? ruledOutCells(view) : [],
    marks: new Map(MARKS.flatMap((mark) => marks[mark].map((cell) => [cell, mark]))),
  };
}

/** What one number still asks for. */
export interface ClueStatus {
  readonly cell: number;
  readonly face: number;
  readonly found: number;
  /** Neighbours that are pencilled as mines. */
  readonly flagged: number;
  /** The mines that are neither found nor pencilled. */
  readonly needs: number;
  /** Unopened neighbours that are neither ruled out nor pencilled. */
  readonly possible: readonly number[];
}

/** Null for a cell that shows no number. */
export function statusOf({ view, ruledOut, marks }: Bookkeeping, cell: number): ClueStatus | null {
  const { face, found, unopened } = surroundingsOf(view, cell);
  if (face === null || face === MINE) return null;
  const left = unopened.filter((other) => !ruledOut[other]);
  const flagged = left.filter((other) => marks.get(other) === 'mine').length;
  return {
    cell,
    face,
    found,
    flagged,
    needs: face - found - flagged,
    possible: left.filter((other) => !marks.has(other)),
  };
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

/** The numbers beside a cell. */
export function statusesAround(bookkeeping: Bookkeeping, cell: number): ClueStatus[] {
  return neighbourTable(bookkeeping.view.n)[cell].flatMap((other) => statusOf(bookkeeping, other) ?? []);
}
