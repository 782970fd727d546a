import { cellCount, MAX_N, neighbourTable } from '../geometry/shape.ts';
import { UNDECIDED } from '../odds/settle.ts';
import { MINE, type PublicView } from '../position/types.ts';
import { forcedZones, ZONES } from './zones.ts';

/** Stands for the cube's count of mines where a number's cell is named. */
export const TOTAL = -1;

/** How many numbers a step may read together. */
export const WIDTHS = [1, 2, 3] as const;
export type Width = (typeof WIDTHS)[number];

export type Cube = Pick<PublicView, 'n' | 'mines' | 'cells'>;

/** One step of reasoning: the numbers that it reads, and the cells that they decide. */
export interface Deduction {
  readonly by: readonly number[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** Per cell 1 for a mine, 0 for none, or `UNDECIDED`. */
export type Known = Int8Array;

/** What a number still says: so many mines among these cells. */
export interface Reading {
  readonly cell: number;
  readonly needs: number;
  readonly possible: readonly number[];
}

/** What the opened cells show, and the cells that `isSafe` gives away. */
export function knownOf({ cells }: Cube, isSafe: readonly boolean[] = []): Known {
  return Int8Array.from(cells, (face, cell) =>
    face === null && !isSafe[cell] ? UNDECIDED : Number(face === MINE),
  );
}

export function cellsOf({ mines, safe }: Deduction): number[] {
  return [...mines, ...safe];
}

export function keeping({ by, mines, safe }: Deduction, isKept: (cell: number) => boolean): Deduction {
  return { by, mines: mines.filter(isKept), safe: safe.filter(isKept) };
}

export function learn(known: Known, { mines, safe }: Deduction): void {
  for (const cell of mines) known[cell] = 1;
  for (const cell of safe) known[cell] = 0;
}

/** The cells that a number counts. */
export function reachOf({ n, cells }: Cube, cell: number): readonly number[] {
  return cell === TOTAL ? cells.map((_, each) => each) : neighbourTable(n)[cell];
}

export function readingOf(cube: Cube, known: Known, cell: number): Reading {
  let needs = cell === TOTAL ? cube.mines : (cube.cells[cell] as number);
  const possible: number[] = [];
  for (const other of reachOf(cube, cell)) {
    if (known[other] === UNDECIDED) possible.push(other);
    else needs -= known[other];
  }
  return { cell, needs, possible };
}

// Shared and left clean by each call: a search compares numbers hundreds of thousands of times.
const zoneAt = new Uint8Array(cellCount(MAX_N));
const sizes = new Int32Array(ZONES);

/** All that up to three numbers force together. */
export function deduce(readings: readonly Reading[]): Deduction {
  const cells: number[] = [];
  for (let at = 0; at < readings.length; at++) {
    for (const cell of readings[at].possible) {
      if (zoneAt[cell] === 0) cells.push(cell);
      zoneAt[cell] |= 1 << at;
    }
  }
  for (const cell of cells) sizes[zoneAt[cell]]++;
  const forced = forcedZones(
    sizes,
    readings.map(({ needs }) => needs),
  );
  const inZones = (zones: number): number[] =>
    zones === 0 ? [] : cells.filter((cell) => zones & (1 << zoneAt[cell]));
  const found = {
    by: readings.map(({ cell }) => cell),
    mines: inZones(forced.mines),
    safe: inZones(forced.safe),
  };
  for (const cell of cells) zoneAt[cell] = 0;
  sizes.fill(0);
  return found;
}

export function deduceFrom(cube: Cube, known: Known, by: readonly number[]): Deduction {
  return deduce(by.map((cell) => readingOf(cube, known, cell)));
}
