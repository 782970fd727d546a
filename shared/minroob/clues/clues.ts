import { countAround, neighbourTable } from '../geometry/shape.ts';
import { type CellFace, MINE, type PublicView } from '../position/types.ts';

/** What can be seen around one cell. */
export interface Surroundings {
  readonly face: CellFace;
  /** Opened mines among its neighbours. */
  readonly found: number;
  readonly unopened: readonly number[];
}

export function surroundingsOf({ n, cells }: Pick<PublicView, 'n' | 'cells'>, cell: number): Surroundings {
  const neighbours = neighbourTable(n)[cell];
  return {
    face: cells[cell],
    found: neighbours.filter((other) => cells[other] === MINE).length,
    unopened: neighbours.filter((other) => cells[other] === null),
  };
}

/** For each cell, whether it is unopened and beside a number whose mines are all found. */
export function ruledOutCells(view: Pick<PublicView, 'n' | 'cells'>, found = foundAround(view)): boolean[] {
  const { cells } = view;
  const neighbours = neighbourTable(view.n);
  return cells.map(
    (face, cell) => face === null && neighbours[cell].some((other) => cells[other] === found[other]),
  );
}

/** For each cell, how many opened mines are its neighbours. */
export function foundAround({ n, cells }: Pick<PublicView, 'n' | 'cells'>): Uint8Array {
  return countAround(
    n,
    [...cells.keys()].filter((cell) => cells[cell] === MINE),
  );
}
