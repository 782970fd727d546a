// The orders in which artists and their tools lay out the few tiles that a terrain needs.
import { hasNeighbour, TILES, type Turns } from './masks.ts';
import { CORNERS, SHAPES } from './shapes.ts';

export const STRIP_FORMAT_IDS = ['minroob', 'minitiles', 'full-first', 'dual-grid', 'rpg-maker'] as const;
export type StripFormatId = (typeof STRIP_FORMAT_IDS)[number];

export interface StripFormat {
  readonly layout: StripFormatId;
  /** In a dual grid: the turns that make its inner corner, edge and outer corner face as ours do. Tools differ. */
  readonly facings?: readonly [Turns, Turns, Turns];
}

/** How a picture is divided into tiles. */
export interface TileGrid {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
}

/** To draw a quarter of a cell: turn this tile, and take the same quarter of it, or in a dual grid all of it. */
export interface Cut {
  readonly column: number;
  readonly row: number;
  readonly turns: Turns;
}

/** What a quarter sees of its own two sides and the diagonal between them. */
interface Sight {
  readonly x: number;
  readonly y: number;
  readonly joinsAcross: boolean;
  readonly joinsDown: boolean;
  readonly isInnerCorner: boolean;
}

function sightOf(shape: number, corner: number): Sight {
  const has = (bit: number): boolean => hasNeighbour(SHAPES[shape].neighbourhood, bit);
  const { x, y } = CORNERS[corner];
  const [joinsAcross, joinsDown] = [has(x === 1 ? 2 : 6), has(y === 1 ? 4 : 0)];
  return { x, y, joinsAcross, joinsDown, isInnerCorner: joinsAcross && joinsDown && !has(2 * corner + 1) };
}

/** Island, up-down corridor, left-right corridor, inner corners, full. */
function minitileOf({ joinsAcross, joinsDown, isInnerCorner }: Sight): number {
  return joinsAcross && joinsDown ? (isInnerCorner ? 3 : 4) : joinsDown ? 1 : joinsAcross ? 2 : 0;
}

/** The preview tile is not used. A block that lies on its side has that and the inner corners in its first column. */
function blockCut({ x, y, joinsAcross, joinsDown, isInnerCorner }: Sight, isUpright: boolean): Cut {
  if (isInnerCorner) return { column: Number(isUpright), row: Number(!isUpright), turns: 0 };
  const [column, row] = [joinsAcross ? 1 - x : x, joinsDown ? 1 - y : y];
  return { column: column + Number(!isUpright), row: row + Number(isUpright), turns: 0 };
}

const DUAL_TILES = ['centre', 'inner-corner', 'edge', 'outer-corner'];

/** A dual tile's coast runs through its middle, so a whole one makes a quarter, and none of its art is cut off. */
function dualTile(
  shape: number,
  corner: number,
  facings: readonly Turns[] = [],
): [index: number, turns: number] {
  const { tile, turns } = SHAPES[shape].quarters[corner];
  const isLone = tile === 'isolated';
  const index = DUAL_TILES.indexOf(isLone ? 'outer-corner' : tile);
  return [index, index === 0 ? 0 : (isLone ? corner + 2 : turns) + (facings[index - 1] ?? 0)];
}

function stripTile(
  { layout, facings }: StripFormat,
  shape: number,
  corner: number,
): [index: number, turns: number] {
  if (layout === 'dual-grid') return dualTile(shape, corner, facings);
  const { tile, turns } = SHAPES[shape].quarters[corner];
  if (layout === 'minroob') return [TILES.indexOf(tile), turns];
  return [(minitileOf(sightOf(shape, corner)) + Number(layout === 'full-first')) % TILES.length, 0];
}

export function cutOf(layout: StripFormat, { columns, rows }: TileGrid, shape: number, corner: number): Cut {
  if (layout.layout === 'rpg-maker') return blockCut(sightOf(shape, corner), rows > columns);
  const [index, turns] = stripTile(layout, shape, corner);
  return { column: index % columns, row: Math.floor(index / columns), turns: (turns % 4) as Turns };
}

export function stripFormatsFor({ columns, rows }: TileGrid): StripFormatId[] {
  return STRIP_FORMAT_IDS.filter((id) => (id === 'rpg-maker') === columns * rows > TILES.length);
}

/** It draws all four directions, so its art is never turned. */
export function isUnturned({ layout }: StripFormat): boolean {
  return layout !== 'minroob' && layout !== 'dual-grid';
}
