export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** The spot of a board under a point; null beside the board. */
export function spotAt(
  board: Element,
  { clientX, clientY }: ScreenPoint,
  { rows, columns }: { rows: number; columns: number },
): number | null {
  const { x, y, width } = board.getBoundingClientRect();
  const [row, column] = [clientY - y, clientX - x].map((offset) => Math.floor((offset / width) * columns));
  return Math.min(row, column) < 0 || row >= rows || column >= columns ? null : row * columns + column;
}
