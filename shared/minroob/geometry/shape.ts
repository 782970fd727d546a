import { range } from '../../values.ts';

export const MIN_N = 2;
export const MAX_N = 20;

/** Where a cell lies, each part counted from 0. */
export interface Place {
  readonly layer: number;
  readonly row: number;
  readonly column: number;
}

export function cellCount(n: number): number {
  return n * n * n;
}

export function cellAt(n: number, { layer, row, column }: Place): number {
  return (layer * n + row) * n + column;
}

export function placeOf(n: number, cell: number): Place {
  return { layer: Math.floor(cell / (n * n)), row: Math.floor(cell / n) % n, column: cell % n };
}

/** A place as players count it, from 1. */
export function countedFromOne({ layer, row, column }: Place): Record<keyof Place, number> {
  return { layer: layer + 1, row: row + 1, column: column + 1 };
}

function findNeighbours(n: number, cell: number): number[] {
  const { layer, row, column } = placeOf(n, cell);
  const found: number[] = [];
  for (let l = Math.max(layer - 1, 0); l <= Math.min(layer + 1, n - 1); l++) {
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++) {
      for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, n - 1); c++) {
        const other = (l * n + r) * n + c;
        if (other !== cell) found.push(other);
      }
    }
  }
  return found;
}

export type NeighbourTable = readonly (readonly number[])[];

const neighbourTables = new Map<number, NeighbourTable>();

/** For each cell, the up to 26 cells that share a corner with it. */
export function neighbourTable(n: number): NeighbourTable {
  let table = neighbourTables.get(n);
  if (!table) {
    table = range(cellCount(n)).map((cell) => findNeighbours(n, cell));
    neighbourTables.set(n, table);
  }
  return table;
}

/** For each cell, how many of `cells` are its neighbours. */
export function countAround(n: number, cells: Iterable<number>): Uint8Array {
  const neighbours = neighbourTable(n);
  const counts = new Uint8Array(cellCount(n));
  for (const cell of cells) for (const other of neighbours[cell]) counts[other]++;
  return counts;
}
