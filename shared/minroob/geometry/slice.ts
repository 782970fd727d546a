import { cellAt, type Place, placeOf } from './shape.ts';

/** The direction in which the cube is cut into layers, named by the coordinate that a layer holds fixed. */
export const AXES = ['layer', 'row', 'column'] as const;
export type Axis = (typeof AXES)[number];

/** Turns a place in the cube into a place on screen. It swaps two parts, so it also turns it back. */
function swapped(axis: Axis, place: Place): Place {
  return { ...place, layer: place[axis], [axis]: place.layer };
}

/** Where a cell is shown when the cube is sliced along `axis`. */
export function shownPlace(n: number, axis: Axis, cell: number): Place {
  return swapped(axis, placeOf(n, cell));
}

/** The cell that is shown at `place` when the cube is sliced along `axis`. */
export function shownCell(n: number, axis: Axis, place: Place): number {
  return cellAt(n, swapped(axis, place));
}

/** Each layer's cells in row order. */
export function sliceCube(n: number, axis: Axis): number[][] {
  return Array.from({ length: n }, (_, layer) =>
    Array.from({ length: n * n }, (_, at) =>
      shownCell(n, axis, { layer, row: Math.floor(at / n), column: at % n }),
    ),
  );
}
