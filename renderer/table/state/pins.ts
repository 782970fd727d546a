import type { Account, Books } from '#shared/minroob/books.ts';
import { accountOf } from '#shared/minroob/books.ts';

/** A pinned number, and the one that it is compared with, if they have a possible cell in common. */
export interface Comparison {
  readonly first: Account;
  readonly second: Account | null;
}

function sharesWith(first: Account, second: Account | null): second is Account {
  return (
    second !== null &&
    second.cell !== first.cell &&
    first.possible.some((cell) => second.possible.includes(cell))
  );
}

/** With one pin, the pointed cell is the second number. */
export function comparisonOf(
  books: Books,
  pins: readonly number[],
  pointed: number | null,
): Comparison | null {
  const first = pins.length > 0 ? accountOf(books, pins[0]) : null;
  if (!first) return null;
  const other = pins[1] ?? pointed;
  const second = other === null ? null : accountOf(books, other);
  return { first, second: sharesWith(first, second) ? second : null };
}

/** A press on a pinned number lets it go. One that can be compared joins a lone pin, and any other starts afresh. */
export function pinsAfter(books: Books, pins: readonly number[], cell: number): readonly number[] {
  if (pins.includes(cell)) return pins.filter((pin) => pin !== cell);
  if (books.view.cells[cell] === 0) return [];
  return pins.length === 1 && comparisonOf(books, pins, cell)?.second ? [pins[0], cell] : [cell];
}
