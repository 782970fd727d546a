import type { StripFormatId, TileGrid } from '../autotile/strip-formats.ts';
import type { Random } from '../random.ts';
import { range } from '../values.ts';
import { depthsOf } from './strips.ts';

// Strips with the habits of real art, and pictures that are no strips.

type Colour = readonly number[];

export interface Picture {
  readonly pixels: Uint8ClampedArray;
  readonly grid: TileGrid;
}

const SIZES = [8, 12, 16, 16, 24, 32, 48, 64];

function anyColour(random: Random): Colour {
  return range(3).map(() => 30 + random.below(200));
}

function shaded(colour: Colour, by: number): Colour {
  return colour.map((part) => part + by);
}

function pictureOf(grid: TileGrid, colourAt: (tile: number, x: number, y: number) => Colour): Picture {
  const { columns, rows, size } = grid;
  const pixels = new Uint8ClampedArray(4 * columns * rows * size * size);
  for (let at = 0; at < pixels.length / 4; at++) {
    const [across, down] = [at % (columns * size), Math.floor(at / (columns * size))];
    const tile = Math.floor(down / size) * columns + Math.floor(across / size);
    pixels.set([...colourAt(tile, across % size, down % size), 255].slice(0, 4), 4 * at);
  }
  return { pixels, grid };
}

/** Each has some of: grain, brickwork, flowers, a thick outline, a shadow, a ragged and off-centre coast, a painted sea. */
export function awkwardStrip(layout: StripFormatId, random: Random): Picture {
  const maybe = (most: number): number => (random.below(2) ? most * random.fraction() : 0);
  const [size, isDown] = [SIZES[random.below(SIZES.length)], random.below(2) === 0];
  const depths = depthsOf(layout, { inset: maybe(0.25), turns: random.below(4), isDown });
  const [ground, flower, sea] = [
    anyColour(random),
    anyColour(random),
    random.below(2) ? anyColour(random) : [0, 0, 0, 0],
  ];
  const [grain, flowers, mortar, shadow, ragged] = [
    maybe(35),
    maybe(0.08),
    maybe(60),
    maybe(0.15),
    maybe(0.06),
  ];
  const [outline, outlineShade] = [Math.max(0.2 * random.fraction(), 1 / size), 30 + random.below(70)];
  const shift = [maybe(0.08), maybe(0.1)].map((share) => (random.below(2) ? share : -share));
  const joints = depths.map(() => [random.below(size), random.below(size)]);
  const columns = layout === 'rpg-maker' ? (isDown ? 2 : 3) : isDown ? 1 : 5;

  return pictureOf({ columns, rows: depths.length / columns, size }, (tile, across, down) => {
    // The middle of a tile moves, and its borders stay.
    const [x, y] = [across, down].map(
      (part, at) => (part + 0.5) / size + shift[at] * Math.sin((Math.PI * (part + 0.5)) / size),
    );
    const depth = depths[tile](x, y) + ragged * Math.sin(4 * Math.PI * (x + y));
    const noise = grain * (2 * random.fraction() - 1);
    if (depth < 0)
      return depths[tile](x - shadow / 2, y - shadow) >= 0 && shadow > 0
        ? [20, 20, 30, sea[3] === 0 ? 110 : 255]
        : sea[3] === 0
          ? sea
          : shaded(sea, noise);
    const isLit = depths[tile](x - 0.01, y - 0.01) < depths[tile](x, y);
    if (depth < outline) return shaded(ground, noise + (isLit && mortar > 0 ? outlineShade : -outlineShade));
    if (random.fraction() < flowers) return flower;
    const isMortar = down % (size / 2) === size / 2 - 1 || across === joints[tile][Number(down >= size / 2)];
    return shaded(ground, noise - (isMortar ? mortar : 0));
  });
}

/** Light and colour that drift at several scales, as in a photograph. */
export function photograph(random: Random): Picture {
  const [size, base] = [SIZES[random.below(SIZES.length)], anyColour(random)];
  const waves = range(24).map((at) => {
    const [length, angle, phase] = [8 / 1.2 ** at, 7 * random.fraction(), 7 * random.fraction()];
    return { length, angle, phase, tint: range(3).map(() => 14 * length ** 0.4 * random.fraction()) };
  });
  return pictureOf({ columns: 5, rows: 1, size }, (tile, x, y) =>
    waves.reduce((colour, { length, angle, phase, tint }) => {
      const height = Math.sin(
        phase + (6.3 * ((tile + x / size) * Math.cos(angle) + (y / size) * Math.sin(angle))) / length,
      );
      return colour.map((part, at) => part + height * tint[at]);
    }, base),
  );
}
