import type { Bookkeeping, ClueStatus } from '#shared/minroob/clues/bookkeeping.ts';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';

/** A pinned number, and the one that it is compared with, if they have a possible cell in common. */
export interface Comparison {
  readonly first: ClueStatus;
  readonly second: ClueStatus | null;
}

function sharesWith(first: ClueStatus, second: ClueStatus | null): second is ClueStatus {
  return (
    second !== null && second.id !== first.id && first.possible.some((cell) => second.possible.includes(cell))
  );
}

/** With one pin, the pointed cell is the second number. */
export function comparisonOf(
  bookkeeping: Bookkeeping,
  pins: readonly number[],
  pointed: number | null,
): Comparison | null {
  const first = pins.length > 0 ? statusOf(bookkeeping, pins[0]) : null;
  if (!first) return null;
  const other = pins[1] ?? pointed;
  const second = other === null ? null : statusOf(bookkeeping, other);
  return { first, second: sharesWith(first, second) ? second : null };
}

/** A press on a pinned number lets it go. One that can be compared joins a lone pin, and any other starts afresh. */
export function pinsAfter(
  bookkeeping: Bookkeeping,
  pins: readonly number[],
  cell: number,
): readonly number[] {
  if (pins.includes(cell)) return pins.filter((pin) => pin !== cell);
  if (bookkeeping.view.cells[cell] === 0) return [];
  return pins.length === 1 && comparisonOf(bookkeeping, pins, cell)?.second ? [pins[0], cell] : [cell];
}
