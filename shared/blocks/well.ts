import { range } from '../values.ts';
import { KINDS, type Kind, type Piece, shifted, squaresOf } from './pieces.ts';

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
export const HIDDEN_ROWS = 8;
export const ROWS = HIDDEN_ROWS + VISIBLE_ROWS;

/** Rows from the top. A cell is 0 when empty. Cells of one joined shape hold one number, which also tells its kind. */
export type Well = readonly (readonly number[])[];

const EMPTY_ROW: readonly number[] = range(WIDTH).map(() => 0);
export const EMPTY_WELL: Well = range(ROWS).map(() => EMPTY_ROW);

const KIND_SLOTS = 8;

export function kindOf(cell: number): Kind {
  return KINDS[(cell % KIND_SLOTS) - 1];
}

export function isCell(cell: number): boolean {
  return cell === 0 || (cell > 0 && cell % KIND_SLOTS !== 0);
}

/** The walls and the floor block too. */
export function isBlocked(well: Well, x: number, y: number): boolean {
  return well[y]?.[x] !== 0;
}

export function fits(well: Well, piece: Piece): boolean {
  return squaresOf(piece).every(([x, y]) => !isBlocked(well, x, y));
}

/** Where the piece comes to rest if it falls straight down. */
export function landing(well: Well, piece: Piece): Piece {
  let landed = piece;
  while (fits(well, shifted(landed, 0, 1))) landed = shifted(landed, 0, 1);
  return landed;
}

/** In the two rows just above the well. */
export function spawned(kind: Kind): Piece {
  return { kind, facing: 0, x: kind === 'O' ? 4 : 3, y: HIDDEN_ROWS - 2 };
}

/** Hands out cell numbers that no shape in the well has. */
function freshCells(well: Well): (kind: Kind) => number {
  let shape = Math.floor(well.reduce((most, row) => Math.max(most, ...row), 0) / KIND_SLOTS);
  return (kind) => ++shape * KIND_SLOTS + KINDS.indexOf(kind) + 1;
}

export function withPiece(well: Well, piece: Piece): Well {
  const cell = freshCells(well)(piece.kind);
  const rows = [...well];
  for (const [x, y] of squaresOf(piece)) rows[y] = rows[y].with(x, cell);
  return rows;
}

export function fullRows(well: Well): number[] {
  return range(ROWS).filter((y) => !well[y].includes(0));
}

/** What a cleared row cuts in two stays two shapes, even though the parts then touch. */
export function withoutRows(well: Well, cleared: readonly number[]): Well {
  if (cleared.length === 0) return well;
  const fresh = freshCells(well);
  let renamed = new Map<number, number>();
  const kept: (readonly number[])[] = [];
  for (const [y, row] of well.entries()) {
    if (cleared.includes(y)) renamed = new Map(row.map((cell) => [cell, fresh(kindOf(cell))]));
    else kept.push(row.map((cell) => renamed.get(cell) ?? cell));
  }
  return [...cleared.map(() => EMPTY_ROW), ...kept];
}
