import type { Bookkeeping, ClueStatus } from '#shared/minroob/clues/bookkeeping.ts';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import { type ClueId, isCell } from '#shared/minroob/clues/clue-id.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
/** A pinned number or note, and up to two that it is compared with. */
export type Comparison = readonly ClueStatus[];

function canJoin(held: Comparison, other: ClueStatus | null): other is ClueStatus {
  return (
    other !== null &&
    held.every(({ id }) => id !== other.id) &&
    held.some(({ possible }) => possible.some((cell) => other.possible.includes(cell)))
  );
}

/** With one pin, the pointed cell is the second number. A third takes a press, or the letters would never stand still. */
export function comparisonOf(
  bookkeeping: Bookkeeping,
  pins: readonly ClueId[],
  pointed: number | null,
): Comparison | null {
  const held = pins.flatMap((pin) => statusOf(bookkeeping, pin) ?? []);
  const other = held.length === 1 && pointed !== null ? statusOf(bookkeeping, pointed) : null;
  return held.length === 0 ? null : canJoin(held, other) ? [...held, other] : held;
}

/** A press on a pin lets it go. What shares a cell with the pins joins them, and any other starts afresh. */
export function pinsAfter(bookkeeping: Bookkeeping, pins: readonly ClueId[], id: ClueId): readonly ClueId[] {
  if (pins.includes(id)) return pins.filter((pin) => pin !== id);
  if (isCell(id) && bookkeeping.position.cells[id] === 0) return [];
  const held = comparisonOf(bookkeeping, pins, null) ?? [];
  return held.length < LETTERS.length && canJoin(held, statusOf(bookkeeping, id))
    ? [...held.map((each) => each.id), id]
    : [id];
}

/** The cell that a comparison is centred on. */
export function centreOf([first]: Comparison): number | null {
  return isCell(first.id) ? first.id : (first.possible[0] ?? null);
}
