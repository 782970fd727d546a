import { range } from '../../values.ts';
import { cellAt, cellCount, isInside, placeOf, type Shape } from './shape.ts';

type CellLists = readonly (readonly number[])[];

export interface Neighbours {
  /** For each cell, those that its number counts, in order. */
  readonly counted: CellLists;
  /** For each cell, those whose number counts it. */
  readonly countedBy: CellLists;
}

const CORNER_STEPS = [-1, 0, 1]
  .flatMap((layer) => [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [layer, row, column])))
  .filter((step) => step.some(Boolean));
const FACE_STEPS = CORNER_STEPS.filter((step) => step.filter(Boolean).length === 1);

function findNeighbours(shape: Shape): Neighbours {
  const [holes, faceCounters] = [new Set(shape.holes), new Set(shape.faceCounters)];
  const counted = range(cellCount(shape)).map((cell) => {
    const { layer, row, column } = placeOf(shape, cell);
    const found: number[] = [];
    for (const step of holes.has(cell) ? [] : faceCounters.has(cell) ? FACE_STEPS : CORNER_STEPS) {
      const place = { layer: layer + step[0], row: row + step[1], column: column + step[2] };
      if (isInside(shape, place) && !holes.has(cellAt(shape, place))) found.push(cellAt(shape, place));
    }
    return found;
  });
  if (faceCounters.size === 0) return { counted, countedBy: counted };
  const countedBy = counted.map((): number[] => []);
  for (const [cell, others] of counted.entries()) for (const other of others) countedBy[other].push(cell);
  return { counted, countedBy };
}

// Equal shapes arrive as many objects, from files and from other threads.
const byObject = new WeakMap<Shape, Neighbours>();
const byContent = new Map<string, Neighbours>();
const MOST_REMEMBERED = 24;

export function neighboursOf(shape: Shape): Neighbours {
  let neighbours = byObject.get(shape);
  if (neighbours) return neighbours;
  const key = JSON.stringify(shape);
  neighbours = byContent.get(key) ?? findNeighbours(shape);
  if (byContent.size >= MOST_REMEMBERED) byContent.clear();
  byContent.set(key, neighbours);
  byObject.set(shape, neighbours);
  return neighbours;
}

/** For each cell, how many of `cells` its number counts. */
export function countAround(shape: Shape, cells: Iterable<number>): Uint8Array {
  const { countedBy } = neighboursOf(shape);
  const counts = new Uint8Array(countedBy.length);
  for (const cell of cells) for (const other of countedBy[cell]) counts[other]++;
  return counts;
}
