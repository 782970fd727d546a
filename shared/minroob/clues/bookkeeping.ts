// The bookkeeping that the program does for a player. It counts, and deduces nothing.

import type { DatedMarks, Mark, Marks } from '../position/marks.ts';
import { MARKS } from '../position/marks.ts';
import type { Note } from '../position/notes.ts';
import { MINE } from '../position/types.ts';
import { type ClueId, indexAmong, noteIdAt } from './clue-id.ts';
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
import { LETTERS } from './letters.ts';

/** What is known of each cell without thinking. */
export interface Bookkeeping {
  readonly position: Shown;
  readonly ruledOut: readonly boolean[];
  readonly marks: ReadonlyMap<number, Mark>;
  /** By clue, its mines that are not found yet. */
  readonly unfound: ReadonlyMap<ClueId, number>;
  /** With the marks taken at their word. */
  readonly believed: Known;
  readonly notes: readonly Note[];
}

export function bookkeepingOf(
  position: Shown,
  marks: Marks & Pick<DatedMarks, 'notes'>,
  rulesOut: boolean,
): Bookkeeping {
  const remainders = remaindersOf(position);
  const ruledOut = rulesOut ? ruledOutCells(position, remainders) : [];
  const byCell = new Map(MARKS.flatMap((mark) => marks[mark].map((cell) => [cell, mark] as const)));
  const believed = knownOf(position, ruledOut);
  for (const [cell, mark] of byCell)
    if (believed[cell] === UNDECIDED) believed[cell] = Number(mark === 'mine');
  const unfound = new Map<ClueId, number>();
  for (const { id, needs } of remainders) unfound.set(id, needs);
  return { position, ruledOut, marks: byCell, unfound, believed, notes: marks.notes ?? [] };
}

/** What a clue needs beyond its found and its marked mines, among the cells that are neither ruled out nor marked. */
export interface ClueStatus extends Remainder {
  readonly count: number;
  readonly found: number;
  /** Its cells that are marked as mines. */
  readonly flagged: number;
  /** The player's own note, where it is one and no clue. */
  readonly note?: Note;
}

/** Null for a cell that shows no number, and for a note whose cells have all been opened. */
export function statusOf({ position, unfound, believed, notes }: Bookkeeping, id: ClueId): ClueStatus | null {
  const index = indexAmong('note', id);
  if (index !== null) {
    const note = notes[index];
    if (!note?.cells.some((cell) => position.cells[cell] === null)) return null;
    const { count } = note;
    const remainder = remainderOf(
      { id, count, cells: note.cells.filter((cell) => cell < believed.length) },
      believed,
    );
    const found = note.cells.filter((cell) => position.cells[cell] === MINE).length;
    // "At least" stays true however many are found.
    const needs = note.bound === 'least' ? Math.max(remainder.needs, 0) : remainder.needs;
    return { ...remainder, needs, count, found, flagged: count - found - remainder.needs, note };
  }
  const clue = clueOf(position, id);
  if (!clue) return null;
  const remainder = remainderOf(clue, believed);
  const hidden = unfound.get(id) as number;
  return { ...remainder, count: clue.count, found: clue.count - hidden, flagged: hidden - remainder.needs };
}

/** The notes that still say something about some cell. */
export function liveNotes(bookkeeping: Bookkeeping): (ClueStatus & { readonly note: Note })[] {
  return bookkeeping.notes.flatMap((note, index) => {
    const status = statusOf(bookkeeping, noteIdAt(index));
    if (!status?.possible.length) return [];
    return note.bound === 'least' && status.found >= note.count ? [] : [{ ...status, note }];
  });
}

/** The possible cells of some clues, by the letters of those that count them, such as "AB". */
export function zonesOf(clues: readonly Remainder[]): Map<string, number[]> {
  const zones = new Map<string, number[]>();
  for (const cell of new Set(clues.flatMap(({ possible }) => possible))) {
    const letters = clues.map(({ possible }, at) => (possible.includes(cell) ? LETTERS[at] : '')).join('');
    zones.set(letters, [...(zones.get(letters) ?? []), cell]);
  }
  return zones;
}
