export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const ALL_SIDES = NORTH | EAST | SOUTH | WEST;

/** The five drawn tiles, in the order of a skin's strip. */
export const TILES = ['centre', 'edge', 'outer-corner', 'inner-corner', 'isolated'] as const;
export type Tile = (typeof TILES)[number];

/** Quarter turns clockwise. */
export type Turns = 0 | 1 | 2 | 3;

export interface Outline {
  /** End caps and corridors have no tile of their own: they exist only as quarters. */
  readonly kind: Exclude<Tile, 'inner-corner'> | 'end-cap' | 'corridor';
  readonly turns: Turns;
}

/** What to draw for each mask of filled sides. Unturned, an edge's coast is south and a corner's south-west. */
export const OUTLINES: readonly Outline[] = [
  { kind: 'isolated', turns: 0 },
  { kind: 'end-cap', turns: 0 },
  { kind: 'end-cap', turns: 1 },
  { kind: 'outer-corner', turns: 0 },
  { kind: 'end-cap', turns: 2 },
  { kind: 'corridor', turns: 0 },
  { kind: 'outer-corner', turns: 1 },
  { kind: 'edge', turns: 1 },
  { kind: 'end-cap', turns: 3 },
  { kind: 'outer-corner', turns: 3 },
  { kind: 'corridor', turns: 1 },
  { kind: 'edge', turns: 0 },
  { kind: 'outer-corner', turns: 2 },
  { kind: 'edge', turns: 3 },
  { kind: 'edge', turns: 2 },
  { kind: 'centre', turns: 0 },
];

/** Steps in x and y to the eight neighbours, clockwise from north. Step `i` is bit `i` of a neighbourhood. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export function neighbourhoodOf(isFilled: (dx: number, dy: number) => boolean): number {
  let neighbourhood = 0;
  for (let bit = 0; bit < AROUND.length; bit++) {
    if (isFilled(AROUND[bit][0], AROUND[bit][1])) neighbourhood |= 1 << bit;
  }
  return neighbourhood;
}

export function hasNeighbour(neighbourhood: number, bit: number): boolean {
  return (neighbourhood & (1 << (bit % 8))) !== 0;
}

/** The 4-bit mask of a neighbourhood's sides. */
export function maskOf(neighbourhood: number): number {
  return [NORTH, EAST, SOUTH, WEST].reduce(
    (mask, side, at) => (hasNeighbour(neighbourhood, 2 * at) ? mask | side : mask),
    0,
  );
}
