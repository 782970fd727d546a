import { bookkeepingOf, statusOf } from '../minroob/clues/bookkeeping.ts';
import { surroundingsOf } from '../minroob/clues/clues.ts';
import { type Mark, NO_MARKS } from '../minroob/position/marks.ts';
import type { PublicView } from '../minroob/position/types.ts';

/**
 * The calls that a press on a number makes: its neighbours, if they must all be mines or all be safe.
 * Pencil marks may be wrong, and so count for nothing.
 */
export function chordOf(
  view: Pick<PublicView, 'n' | 'cells'>,
  cell: number,
  rulesOut: boolean,
): { readonly cells: readonly number[]; readonly says: Mark } | null {
  const status = statusOf(bookkeepingOf(view, NO_MARKS, rulesOut), cell);
  if (!status) return null;
  const { needs, possible } = status;
  const { unopened } = surroundingsOf(view, cell);
  if (needs === 0) return unopened.length > 0 ? { cells: unopened, says: 'safe' } : null;
  return needs === possible.length ? { cells: possible, says: 'mine' } : null;
}
