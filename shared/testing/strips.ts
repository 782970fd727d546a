// One terrain, drawn as each layout wants it: from its geometry, and with no help from the auto-tiler.
import type { StripFormatId } from '../autotile/strip-formats.ts';
import { seededRandom } from '../random.ts';

export interface Art {
  readonly size: number;
  /** How far the coast lies from the border, as a share of a tile. */
  readonly inset: number;
  readonly isPainted?: boolean;
  /** Its northern coasts are bright. */
  readonly isLit?: boolean;
  readonly grain?: number;
  readonly isDown?: boolean;
  /** Quarter turns of a dual grid's tiles. */
  readonly turns?: number;
}

/** How far inland a point of a tile is; below 0 in the sea. */
type Depth = (x: number, y: number) => number;

export function depthsOf(
  layout: StripFormatId,
  { inset, turns = 0, isDown }: Pick<Art, 'inset' | 'turns' | 'isDown'>,
): Depth[] {
  const inner = (value: number): number => Math.min(value, 1 - value) - inset;
  const full: Depth = () => 1;
  const island: Depth = (x, y) => Math.min(inner(x), inner(y));
  const notched: Depth = (x, y) => Math.max(inner(x), inner(y));
  const four: Depth[] = [island, (x) => inner(x), (_, y) => inner(y), notched];
  if (layout === 'minitiles') return [...four, full];
  if (layout === 'full-first') return [full, ...four];
  const coast = (from: number): Depth[] => [
    (x, y) => Math.max(x - from, 1 - y - from),
    (_, y) => 1 - y - from,
    (x, y) => Math.min(x - from, 1 - y - from),
  ];
  const [notch, edge, corner] = coast(layout === 'dual-grid' ? 0.5 : inset);
  if (layout === 'minroob') return [full, edge, corner, notch, island];
  const turned = (depth: Depth, times: number): Depth =>
    times % 4 === 0 ? depth : turned((x, y) => depth(y, 1 - x), times - 1);
  if (layout === 'dual-grid')
    return [
      full,
      turned(notch, turns),
      turned(edge, 2 * turns + 1),
      turned(corner, 3 * turns),
      (x, y) => Math.max(corner(x, y), corner(1 - x, 1 - y)),
    ];
  const [a, b, c, d] = [0, 1, 2, 3].map(
    (part): Depth =>
      (x, y) =>
        Math.min(part % 2 ? 1 - x : x, part > 1 ? 1 - y : y) - inset,
  );
  return isDown === false ? [island, a, b, notched, c, d] : [island, notched, a, b, c, d];
}

export function drawStrip(
  layout: StripFormatId,
  art: Art,
): { width: number; height: number; data: Uint8Array } {
  const { size, isPainted, isLit, grain = 0, isDown } = art;
  const depths = depthsOf(layout, art);
  const columns = layout === 'rpg-maker' ? (isDown === false ? 3 : 2) : isDown ? 1 : 5;
  const [width, height] = [columns * size, (depths.length / columns) * size];
  const [data, random] = [new Uint8Array(4 * width * height), seededRandom('grain')];
  for (let at = 0; at < width * height; at++) {
    const [across, down] = [at % width, Math.floor(at / width)];
    const depthAt = depths[Math.floor(down / size) * columns + Math.floor(across / size)];
    const [x, y] = [((across % size) + 0.5) / size, ((down % size) + 0.5) / size];
    const depth = depthAt(x, y);
    const isBright = isLit && depthAt(x, y - 0.01) < depth;
    const land = depth > 0.12 ? [80, 160, 70] : isBright ? [215, 215, 130] : [70, 60, 40];
    const colour = depth >= 0 ? land : isPainted ? [50, 90, 200] : null;
    const noise = grain && random.below(2 * grain) - grain;
    if (colour) data.set([...colour.map((part) => part + noise), 255], 4 * at);
  }
  return { width, height, data };
}
