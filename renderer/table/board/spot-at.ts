export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** The spot of an n×n board under a point; null beside the board. */
export function spotAt(board: Element, { clientX, clientY }: ScreenPoint, n: number): number | null {
  const { x, y, width } = board.getBoundingClientRect();
  const [row, column] = [clientY - y, clientX - x].map((offset) => Math.floor((offset / width) * n));
  return Math.min(row, column) < 0 || Math.max(row, column) >= n ? null : row * n + column;
}
