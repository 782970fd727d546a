import { dequal } from 'dequal/lite';
import { range } from '../values.ts';
import type { Turns } from './masks.ts';
import type { StripFormat, StripFormatId, TileGrid } from './strip-formats.ts';
import { stripFormatsFor } from './strip-formats.ts';
// Tells a picture's layout. Each layout says where its tiles have coast and where ground. In the right one, places that
// it calls the same look alike, and places that it calls different do not.

/** Red, green, blue and alpha, in row order. */
export type Pixels = ArrayLike<number>;

/** A probe lies on half of a tile's side, clear of the corner. They go clockwise from the top side's left half. */
const PROBES = range(8);
const PROBE_SPAN = [0.24, 0.5];
/** It reads the mean colour at each of these depths, so that grain does not count and a thin outline does. */
const DEPTHS = [0, 1 / 16, 1 / 8, 1 / 4];

/** For each tile, the sides that are coast. Null for a tile that is not used. */
const COASTS: Readonly<Record<Exclude<StripFormatId, 'dual-grid'>, readonly (string | null)[]>> = {
  minroob: ['', 's', 'sw', '', 'nesw'],
  minitiles: ['nesw', 'ew', 'ns', '', ''],
  'full-first': ['', 'nesw', 'ew', 'ns', ''],
  'rpg-maker': [null, '', 'nw', 'ne', 'sw', 'se'],
};
const RPG_MAKER_ON_ITS_SIDE = [null, 'nw', 'ne', '', 'sw', 'se'];
/** Where our inner corner, edge and outer corner have sea, as indices into `CORNERS`. */
const SEA_CORNERS = [[2], [1, 2], [1, 2, 3]];
const TURNS: readonly Turns[] = [0, 1, 2, 3];

/** Added to a layout's evidence, so that the commoner one wins where that is level. */
const HEAD_START: Readonly<Record<StripFormatId, number>> = {
  minitiles: 0.06,
  minroob: 0.02,
  'full-first': 0,
  'dual-grid': -0.06,
  'rpg-maker': 0,
};
/** Tile strips reach this even with a faint coast, and photographs seldom do. */
const LEAST_EVIDENCE = 0.22;

export interface Fit extends StripFormat {
  /** Up to 1, where all that is called the same is the same. Around 0 the layout says nothing of the picture. */
  readonly evidence: number;
}

/** By tile and probe: whether it is coast, or null where that is not known. */
type Expectation = readonly (readonly (boolean | null)[])[];

/** Colour times alpha, and alpha, at each depth: what is wholly transparent has no colour. */
function readProbe(pixels: Pixels, { columns, size }: TileGrid, tile: number, probe: number): number[] {
  const [from, to] = PROBE_SPAN.map((share) => Math.round(share * size));
  return DEPTHS.slice(1).flatMap((depth, at) => {
    const outer = Math.floor(DEPTHS[at] * size);
    const inner = Math.max(Math.floor(depth * size), outer + 1);
    const mean = [0, 0, 0, 0];
    for (let inward = outer; inward < inner; inward++)
      for (let along = from; along < to; along++) {
        let [x, y] = [probe % 2 === 0 ? along : size - 1 - along, inward];
        for (let turn = 0; turn < probe >> 1; turn++) [x, y] = [size - 1 - y, x];
        const start =
          4 * ((Math.floor(tile / columns) * size + y) * columns * size + (tile % columns) * size + x);
        for (const part of range(4))
          mean[part] +=
            ((part < 3 ? pixels[start + part] / 255 : 1) * pixels[start + 3]) /
            ((inner - outer) * (to - from));
      }
    return mean;
  });
}

/** Each probe is compared with the same one of the other tiles, so a texture or a light from one side does no harm. */
function evidenceFor(expected: Expectation, readings: readonly number[][][]): number {
  let [unlike, alike] = [0, 0];
  for (const probe of PROBES) {
    const known = range(expected.length).filter((tile) => expected[tile][probe] !== null);
    const pairs = known.flatMap((one, at) => known.slice(at + 1).map((other) => [one, other]));
    const [same, different] = [true, false].map((isSame) =>
      pairs
        .filter(([one, other]) => (expected[one][probe] === expected[other][probe]) === isSame)
        .map(([one, other]) =>
          Math.hypot(...readings[one][probe].map((value, part) => value - readings[other][probe][part])),
        ),
    );
    const meanOf = (gaps: number[]): number => gaps.reduce((sum, gap) => sum + gap / gaps.length, 0);
    alike += meanOf(same);
    unlike += different.length > 0 ? meanOf(different) : 0;
  }
  return (unlike - alike) / (unlike + alike || 1);
}

function coastsOf(sides: readonly (string | null)[]): Expectation {
  return sides.map((coast) => PROBES.map((probe) => coast?.includes('nesw'[probe >> 1]) ?? null));
}

/** A dual grid's tiles may face any way, so every way is tried. Its fifth has sea in two opposite corners. */
function dualGridFits(readings: readonly number[][][]): Fit[] {
  const seaIn = (corners: readonly number[], turns: number): boolean[] =>
    // `CORNERS` begins at the top right, where the second and third probes meet.
    PROBES.map((probe) => corners.includes((((probe + 7) >> 1) + turns) % 4));
  return range(2 * TURNS.length ** 3).map((way) => {
    const facings = [TURNS[way % 4], TURNS[(way >> 2) % 4], TURNS[(way >> 4) % 4]] as const;
    const expected = [
      seaIn([], 0),
      ...SEA_CORNERS.map((corners, at) => seaIn(corners, facings[at])),
      seaIn([0, 2], way >> 6),
    ];
    return { layout: 'dual-grid', facings, evidence: evidenceFor(expected, readings) };
  });
}

export function bestOf(fits: readonly Fit[]): Fit {
  const scoreOf = ({ layout, evidence }: Fit): number => evidence + HEAD_START[layout];
  return fits.reduce((best, each) => (scoreOf(each) > scoreOf(best) ? each : best));
}

/** Each layout that a picture of this shape can have, in their usual order. */
export function fitsOf(pixels: Pixels, grid: TileGrid): Fit[] {
  const readings = range(grid.columns * grid.rows).map((tile) =>
    PROBES.map((probe) => readProbe(pixels, grid, tile, probe)),
  );
  // Tiles of one colour each, as in a first sketch, have no coast to go by.
  const isSketch = readings.every((tile) => tile.every((probe) => dequal(probe, tile[0])));
  return stripFormatsFor(grid).map((layout, at) => {
    if (isSketch) return { layout, evidence: Number(at === 0) };
    if (layout === 'dual-grid') return bestOf(dualGridFits(readings));
    const sides = layout === 'rpg-maker' && grid.columns > grid.rows ? RPG_MAKER_ON_ITS_SIDE : COASTS[layout];
    return { layout, evidence: evidenceFor(coastsOf(sides), readings) };
  });
}

export function isPoor({ layout, evidence }: Fit): boolean {
  return evidence + HEAD_START[layout] < LEAST_EVIDENCE;
}

/** Nothing but one colour, or nothing at all. */
export function isBlank(pixels: Pixels): boolean {
  for (let at = 0; at < pixels.length; at++) {
    const alpha = at - (at % 4) + 3;
    if (pixels[at] !== pixels[at % 4] && (pixels[alpha] > 0 || pixels[3] > 0)) return false;
  }
  return true;
}
