import { KINDS } from '../blocks/pieces.ts';
import { EMPTY_WELL, ROWS, type Well } from '../blocks/well.ts';

/** A well with these rows at its bottom, `#` being filled. */
export function wellOf(rows: readonly string[]): Well {
  const filled = rows.map((row, y) => [...row].map((char) => (char === '#' ? 1 + (y % KINDS.length) : 0)));
  return [...EMPTY_WELL.slice(0, ROWS - rows.length), ...filled];
}
