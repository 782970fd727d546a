// Tells a picture's layout by how well its quarters meet. It compares colours, so the background may be painted.
import { seededRandom } from '../random.ts';
import { once, range } from '../values.ts';
import { type Cut, cutOf, type Layout, layoutsFor, type TileGrid } from './layouts.ts';
import type { Turns } from './masks.ts';
import { CORNERS, SHAPES } from './shapes.ts';
import { EMPTY, TileMap } from './tile-map.ts';

/** Red, green, blue and alpha, in row order. */
export type Pixels = ArrayLike<number>;

/** A seam is compared in so many stretches, each by its mean colour, so that a texture's grain does not count. */
const STRETCHES = 4;
/** A stretch reaches this far into its tile. */
const BAND = 1 / 16;
/** Drawn terrain stays below this even with heavy grain, and five unrelated colours do not. */
const POOR_MISMATCH = 0.38;
const TURNS: readonly Turns[] = [0, 1, 2, 3];

interface Quarter {
  readonly shape: number;
  readonly corner: number;
}

/** The second quarter lies east of the first, or south of it. */
interface Seam {
  readonly pair: readonly [Quarter, Quarter];
  readonly isSouth: boolean;
}

/** The seams of a map in which everything meets everything. */
const allSeams = once((): Seam[] => {
  const [side, random] = [24, seededRandom('seams')];
  const filled = range(side * side).map(() => random.below(10) < 7);
  const { shapes } = new TileMap({ width: side, height: side, isBorderFilled: false, filled });
  function quarterAt(x: number, y: number): Quarter | null {
    const shape = Math.max(x, y) < 2 * side ? shapes[(y >> 1) * side + (x >> 1)] : EMPTY;
    return shape === EMPTY
      ? null
      : { shape, corner: CORNERS.findIndex((each) => each.x === x % 2 && each.y === y % 2) };
  }
  const seams = new Map<string, Seam>();
  for (const at of range(4 * side * side)) {
    const [x, y] = [at % (2 * side), Math.floor(at / (2 * side))];
    for (const isSouth of [false, true]) {
      const [one, other] = [quarterAt(x, y), quarterAt(x + Number(!isSouth), y + Number(isSouth))];
      if (one && other)
        seams.set(`${kindOf(one)} ${kindOf(other)} ${isSouth}`, { pair: [one, other], isSouth });
    }
  }
  return [...seams.values()];
});

function kindOf({ shape, corner }: Quarter): string {
  const { tile, turns } = SHAPES[shape].quarters[corner];
  return `${corner} ${tile} ${turns}`;
}

/** Colour times alpha, and alpha: what is wholly transparent has no colour. */
function colourAt(
  pixels: Pixels,
  { columns, size }: TileGrid,
  { column, row, turns }: Cut,
  across: number,
  down: number,
): number[] {
  let [x, y] = [across, down];
  for (let turn = 0; turn < turns; turn++) [x, y] = [y, size - 1 - x];
  const at = 4 * ((row * size + y) * columns * size + column * size + x);
  return range(4).map((part) => (part < 3 ? (pixels[at + part] * pixels[at + 3]) / 255 : pixels[at + 3]));
}

/** The mean colours along one border of a quarter. */
function borderOf(
  pixels: Pixels,
  grid: TileGrid,
  cut: Cut,
  corner: number | null,
  isSouth: boolean,
  isFar: boolean,
): number[] {
  const half = Math.floor(grid.size / 2);
  const span = (part: 'x' | 'y'): number[] =>
    corner === null ? [0, grid.size] : [0, half, grid.size].slice(CORNERS[corner][part]);
  const [along, depth] = isSouth ? [span('x'), span('y')] : [span('y'), span('x')];
  const [length, band] = [along[1] - along[0], Math.ceil(grid.size * BAND)];
  const means = new Array<number>(4 * STRETCHES).fill(0);
  for (const at of range(length * band)) {
    const [step, inward] = [at % length, Math.floor(at / length)];
    const fixed = isFar ? depth[1] - 1 - inward : depth[0] + inward;
    const colour = isSouth
      ? colourAt(pixels, grid, cut, along[0] + step, fixed)
      : colourAt(pixels, grid, cut, fixed, along[0] + step);
    for (const part of range(4))
      means[4 * Math.floor((step * STRETCHES) / length) + part] += colour[part] / (length * band);
  }
  return means;
}

/** Squared, so that one broken coast outweighs much grain. */
function distance(one: readonly number[], other: readonly number[]): number {
  return one.reduce((apart, value, part) => apart + (value - other[part]) ** 2, 0);
}

export interface Fit extends Layout {
  /** How much its seams differ, as a share of how much any two borders do. */
  readonly mismatch: number;
}

function fitOf(pixels: Pixels, grid: TileGrid, layout: Layout): Fit {
  const borders = allSeams().map(({ pair, isSouth }) =>
    pair.map(({ shape, corner }, side) =>
      borderOf(
        pixels,
        grid,
        cutOf(layout, grid, shape, corner),
        layout.layout === 'dual-grid' ? null : corner,
        isSouth,
        side === 0,
      ),
    ),
  );
  const gapAt = (shift: number): number =>
    borders.reduce((sum, [one], at) => sum + distance(one, borders[(at + shift) % borders.length][1]), 0);
  const shifts = [7, 19, 31, 43, 59];
  const atRandom = shifts.reduce((sum, shift) => sum + gapAt(shift), 0) / shifts.length;
  return { ...layout, mismatch: atRandom > 0 ? gapAt(0) / atRandom : 1 };
}

/** Where our inner corner, edge and outer corner have sea, as indices into `CORNERS`. */
const SEA_CORNERS = [[2], [1, 2], [1, 2, 3]];

/** Turns each tile of a dual grid until the quarters that look least like the full tile are where the sea belongs. */
function facingsOf(pixels: Pixels, grid: TileGrid): Layout['facings'] {
  const half = Math.floor(grid.size / 2);
  function meanOf(index: number, corner: number): number[] {
    const cut: Cut = { column: index % grid.columns, row: Math.floor(index / grid.columns), turns: 0 };
    const [left, top] = [CORNERS[corner].x, CORNERS[corner].y].map((part) => part * (grid.size - half));
    const colours = range(half * half).map((at) =>
      colourAt(pixels, grid, cut, left + (at % half), top + Math.floor(at / half)),
    );
    return range(4).map((part) => colours.reduce((sum, colour) => sum + colour[part], 0) / colours.length);
  }
  const land = meanOf(0, 0);
  const [inner, edge, outer] = SEA_CORNERS.map((corners, at) => {
    const strangeness = range(4).map((corner) => distance(land, meanOf(at + 1, corner)));
    const seaAfter = (turns: Turns): number =>
      corners.reduce((sum, corner) => sum + strangeness[(corner + 4 - turns) % 4], 0);
    return TURNS.reduce((best, turns) => (seaAfter(turns) > seaAfter(best) ? turns : best));
  });
  return [inner, edge, outer];
}

/** Each layout that a picture of this shape can have, in their usual order. */
export function fitsOf(pixels: Pixels, grid: TileGrid): Fit[] {
  return layoutsFor(grid).map((layout) =>
    fitOf(pixels, grid, layout === 'dual-grid' ? { layout, facings: facingsOf(pixels, grid) } : { layout }),
  );
}

export function bestOf(fits: readonly Fit[]): Fit {
  return fits.reduce((best, each) => (each.mismatch < best.mismatch ? each : best));
}

export function isPoor({ mismatch }: Fit): boolean {
  return mismatch > POOR_MISMATCH;
}

/** Nothing but one colour, or nothing at all. */
export function isBlank(pixels: Pixels): boolean {
  for (let at = 0; at < pixels.length; at++) {
    const alpha = at - (at % 4) + 3;
    if (pixels[at] !== pixels[at % 4] && (pixels[alpha] > 0 || pixels[3] > 0)) return false;
  }
  return true;
}
