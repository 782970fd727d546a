import { type BoxSize, cellAt, cellCount, type Place, placeOf } from '../../minroob/geometry/shape.ts';
import { AXES } from '../../minroob/geometry/slice.ts';
import { range } from '../../values.ts';
import { hexOf } from './colours.ts';
import { type FigureChoice, LARGEST_FIGURE } from './figure.ts';

/** A shrunk cell stays if it is this full, beside the median one. More would lose legs and tails. */
const KEPT_SHARE = 0.35;

/** Hears a block's place, which it may not keep, and its colour's index. */
type Visitor = (place: Place, colour: number) => void;
/** A model may have millions of blocks, so they are visited and never listed. */
type Blocks = (visit: Visitor) => void;

function sizeFrom(lengths: readonly number[]): BoxSize {
  return { layers: lengths[0], rows: lengths[1], columns: lengths[2] };
}

function boundsOf(blocks: Blocks): { corner: number[]; lengths: number[] } {
  const [lowest, highest] = [AXES.map(() => Infinity), AXES.map(() => -Infinity)];
  blocks((place) => {
    for (let at = 0; at < AXES.length; at++) {
      lowest[at] = Math.min(lowest[at], place[AXES[at]]);
      highest[at] = Math.max(highest[at], place[AXES[at]]);
    }
  });
  return { corner: lowest, lengths: highest.map((end, at) => end - lowest[at] + 1) };
}

/** Cropped, and scaled down to `longest` if it is larger. Each cell takes the commonest colour in it. */
function fitted(blocks: Blocks, longest: number): { size: BoxSize; colours: Map<number, number> } {
  const { corner, lengths } = boundsOf(blocks);
  const scale = Math.min(1, longest / Math.max(...lengths));
  const shrunk = lengths.map((length) => Math.max(1, Math.round(length * scale)));
  const size = sizeFrom(shrunk);
  const bins = lengths.map((length, at) =>
    range(length).map((step) => Math.floor(((step + 0.5) * shrunk[at]) / length)),
  );
  const tallies = new Map<number, Map<number, number>>();
  blocks(({ layer, row, column }, colour) => {
    const cell = cellAt(size, {
      layer: bins[0][layer - corner[0]],
      row: bins[1][row - corner[1]],
      column: bins[2][column - corner[2]],
    });
    const tally = tallies.get(cell) ?? new Map<number, number>();
    tallies.set(cell, tally.set(colour, (tally.get(colour) ?? 0) + 1));
  });
  const cells = [...tallies].map(([cell, tally]) => {
    const room = AXES.reduce(
      (volume, axis, at) => volume * bins[at].filter((bin) => bin === placeOf(size, cell)[axis]).length,
      1,
    );
    const [colour] = [...tally].reduce((best, each) => (each[1] > best[1] ? each : best));
    return {
      cell,
      colour,
      share: Math.min([...tally.values()].reduce((sum, count) => sum + count) / room, 1),
    };
  });
  const least = KEPT_SHARE * cells.map(({ share }) => share).sort((a, b) => a - b)[cells.length >> 1];
  const kept = cells.filter(({ share }) => share >= least);
  if (kept.length === cells.length)
    return { size, colours: new Map(kept.map(({ cell, colour }) => [cell, colour])) };
  return fitted(
    (visit) => kept.forEach(({ cell, colour }) => void visit(placeOf(size, cell), colour)),
    longest,
  );
}

/** `voxels` has four bytes for each: x, y, z and a colour. Rows go down z, columns along x and layers along y. */
export function figureOfVoxels(voxels: Uint8Array, palette: readonly (readonly number[])[]): FigureChoice {
  const blocks: Blocks = (visit) => {
    for (let at = 0; at < voxels.length; at += 4)
      visit({ layer: voxels[at + 1], row: -voxels[at + 2], column: voxels[at] }, voxels[at + 3]);
  };
  const whole = fitted(blocks, LARGEST_FIGURE);
  // A plain block has no safe cell to show a number, so it gets some at its sides and on top.
  const margin = Number(whole.colours.size === cellCount(whole.size));
  const longest = LARGEST_FIGURE - 2 * margin;
  const { size, colours } = margin ? fitted(blocks, longest) : whole;
  const box = sizeFrom([size.layers + 2 * margin, size.rows + margin, size.columns + 2 * margin]);
  const cells = [...colours.keys()].sort((a, b) => a - b);
  const mines = cells.map((cell) => {
    const { layer, row, column } = placeOf(size, cell);
    return cellAt(box, { layer: layer + margin, row: row + margin, column: column + margin });
  });
  const { lengths } = boundsOf(blocks);
  return {
    figure: {
      title: '',
      shape: { ...box, holes: [], faceCounters: [] },
      mines,
      colours: cells.map((cell) => hexOf(palette[colours.get(cell) as number])),
    },
    ...(Math.max(...lengths) > longest && { shrunkFrom: sizeFrom(lengths) }),
  };
}
