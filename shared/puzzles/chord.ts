import { clueOf, knownOf, remainderOf, ruledOutCells, type Shown } from '../minroob/clues/clues.ts';
import type { Mark } from '../minroob/position/marks.ts';

/**
 * The calls that a press on a number makes: its neighbours, if they must all be mines or all be safe.
 * Pencil marks may be wrong, and so count for nothing.
 */
export function chordOf(
  view: Shown,
  cell: number,
  rulesOut: boolean,
): { readonly cells: readonly number[]; readonly says: Mark } | null {
  const clue = clueOf(view, cell);
  if (!clue) return null;
  const { needs, possible: unopened } = remainderOf(clue, knownOf(view));
  if (needs === 0) return unopened.length > 0 ? { cells: unopened, says: 'safe' } : null;
  const { possible } = remainderOf(clue, knownOf(view, rulesOut ? ruledOutCells(view) : []));
  return needs === possible.length ? { cells: possible, says: 'mine' } : null;
}
