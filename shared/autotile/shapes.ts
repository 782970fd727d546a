import { range } from '../values.ts';
import { ALL_SIDES, hasNeighbour, maskOf, OUTLINES, type Tile, type Turns } from './masks.ts';

/** A cell's quarters, clockwise. `x` and `y` are 0 for the west or north half and 1 for the other. */
export const CORNERS = [
  { name: 'north-east', x: 1, y: 0 },
  { name: 'south-east', x: 1, y: 1 },
  { name: 'south-west', x: 0, y: 1 },
  { name: 'north-west', x: 0, y: 0 },
] as const;

/** Where an unturned inner corner has its notch. */
const NOTCH = 2;

/** To draw a quarter: turn this tile, and take the same quarter of it. */
export interface Quarter {
  readonly tile: Tile;
  readonly turns: Turns;
}

export interface TileShape {
  /** The neighbours that matter: a diagonal counts only between two filled sides. */
  readonly neighbourhood: number;
  /** In the order of `CORNERS`. */
  readonly quarters: readonly Quarter[];
}

function quarterOf(neighbourhood: number, corner: number): Quarter {
  const mask = maskOf(neighbourhood);
  if (mask === 0) return { tile: 'isolated', turns: 0 };
  // A quarter sees only its own two sides, so the table is asked as if the other two were filled.
  const ownSides = (1 << corner) | (1 << ((corner + 1) % 4));
  const { kind, turns } = OUTLINES[mask | (ALL_SIDES ^ ownSides)];
  if (kind === 'centre' && !hasNeighbour(neighbourhood, 2 * corner + 1)) {
    return { tile: 'inner-corner', turns: ((corner + 4 - NOTCH) % 4) as Turns };
  }
  return { tile: kind as Tile, turns };
}

function withoutLooseDiagonals(neighbourhood: number): number {
  const isLoose = (bit: number): boolean =>
    !hasNeighbour(neighbourhood, bit - 1) || !hasNeighbour(neighbourhood, bit + 1);
  return [1, 3, 5, 7].filter(isLoose).reduce((kept, bit) => kept & ~(1 << bit), neighbourhood);
}

const MATTERING = range(256).map(withoutLooseDiagonals);
const DISTINCT = range(256).filter((neighbourhood) => MATTERING[neighbourhood] === neighbourhood);
const SHAPE_INDICES = MATTERING.map((neighbourhood) => DISTINCT.indexOf(neighbourhood));

/** The 47 shapes, in the order of the atlas. */
export const SHAPES: readonly TileShape[] = DISTINCT.map((neighbourhood) => ({
  neighbourhood,
  quarters: range(4).map((corner) => quarterOf(neighbourhood, corner)),
}));

export const ATLAS_COLUMNS = 8;
export const ATLAS_ROWS = 6;

/** The index into `SHAPES` for any of the 256 neighbourhoods. */
export function shapeOf(neighbourhood: number): number {
  return SHAPE_INDICES[neighbourhood];
}
