import { range } from '../../values.ts';
import { type BoxSize, cellAt, type Place, placeOf } from './shape.ts';

/** The direction in which the cube is cut into layers, named by the coordinate that a layer holds fixed. */
export const AXES = ['layer', 'row', 'column'] as const;
export type Axis = (typeof AXES)[number];

/** Turns a place in the cube into a place on screen. It swaps two parts, so it also turns it back. */
function swapped(axis: Axis, place: Place): Place {
  return { ...place, layer: place[axis], [axis]: place.layer };
}

/** The box as it is shown when it is sliced along `axis`. */
export function shownSize({ layers, rows, columns }: BoxSize, axis: Axis): BoxSize {
  const { layer, row, column } = swapped(axis, { layer: layers, row: rows, column: columns });
  return { layers: layer, rows: row, columns: column };
}

/** Where a cell is shown when the box is sliced along `axis`. */
export function shownPlace(box: BoxSize, axis: Axis, cell: number): Place {
  return swapped(axis, placeOf(box, cell));
}

/** The cell that is shown at `place` when the box is sliced along `axis`. */
export function shownCell(box: BoxSize, axis: Axis, place: Place): number {
  return cellAt(box, swapped(axis, place));
}

/** Each layer's cells in row order. */
export function slicesOf(box: BoxSize, axis: Axis): number[][] {
  const { layers, rows, columns } = shownSize(box, axis);
  return range(layers).map((layer) =>
    range(rows * columns).map((at) =>
      shownCell(box, axis, { layer, row: Math.floor(at / columns), column: at % columns }),
    ),
  );
}
