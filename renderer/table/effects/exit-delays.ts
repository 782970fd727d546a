import { placeOf, type Shape } from '#shared/minroob/geometry/shape.ts';

/** The frame that answers the press has enough to do. */
const FIRST_MS = 24;
const CELL_MS = 95;
const LONGEST_MS = 650;

/** For each cell, when the wave from the opened one reaches it. It runs through the layers as it does along them. */
export function exitDelaysFrom(shape: Shape, opened: number): (cell: number) => number {
  const origin = placeOf(shape, opened);
  const pace = Math.min(CELL_MS, LONGEST_MS / Math.hypot(shape.layers, shape.rows, shape.columns));
  return (cell) => {
    const { layer, row, column } = placeOf(shape, cell);
    return FIRST_MS + pace * Math.hypot(layer - origin.layer, row - origin.row, column - origin.column);
  };
}
