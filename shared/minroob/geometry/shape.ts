export const MIN_N = 2;
export const MAX_N = 20;
export const MOST_CELLS = MAX_N ** 3;

/** Where a cell lies, each part counted from 0. */
export interface Place {
  readonly layer: number;
  readonly row: number;
  readonly column: number;
}

export interface BoxSize {
  readonly layers: number;
  readonly rows: number;
  readonly columns: number;
}

/** Which cells exist and where. It is plain data, and so can be stored or sent to a worker. */
export interface Shape extends BoxSize {
  /** Places of the box that have no cell. They keep their index. */
  readonly holes: readonly number[];
  /** Cells whose number counts the six that share a face with it, and not the 26 that share a corner. */
  readonly faceCounters: readonly number[];
}

export function cubeShape(n: number): Shape {
  return { layers: n, rows: n, columns: n, holes: [], faceCounters: [] };
}

/** Holes included. */
export function cellCount({ layers, rows, columns }: BoxSize): number {
  return layers * rows * columns;
}

export function cellAt({ rows, columns }: BoxSize, { layer, row, column }: Place): number {
  return (layer * rows + row) * columns + column;
}

export function placeOf({ rows, columns }: BoxSize, cell: number): Place {
  return {
    layer: Math.floor(cell / (rows * columns)),
    row: Math.floor(cell / columns) % rows,
    column: cell % columns,
  };
}

export function isInside({ layers, rows, columns }: BoxSize, { layer, row, column }: Place): boolean {
  return Math.min(layer, row, column) >= 0 && layer < layers && row < rows && column < columns;
}

/** A place as players count it, from 1. */
export function countedFromOne({ layer, row, column }: Place): Record<keyof Place, number> {
  return { layer: layer + 1, row: row + 1, column: column + 1 };
}

/** A plain cube is stored by its size alone. */
export type CubeOrShape = { readonly n: number } | { readonly shape: Shape };

export function shapeFrom(size: CubeOrShape): Shape {
  return 'shape' in size ? size.shape : cubeShape(size.n);
}
