import { create } from 'zustand';
import type { FilledMap } from '#shared/autotile/tile-map.ts';
import { bridge } from '../../services/platform.ts';

export function mapFromArt(art: string): FilledMap {
  const rows = art.trim().split(/\s+/);
  const filled = [...rows.join('')].map((char) => char === '#');
  return { width: rows[0].length, height: rows.length, isBorderFilled: false, filled };
}

/** The map that the player paints on. */
export const useSketch = create<FilledMap>(() =>
  mapFromArt(`
    ............
    ..####....#.
    .#######....
    .##.#####...
    .####..#####
    ..###..##...
    ...######.#.
    .#..####..#.
    .....#..###.
    ...#####.##.
    ............`),
);

/** The map as it was before each stroke or Clear, the latest last. */
export const useSketchHistory = create<{ readonly earlier: readonly FilledMap[] }>(() => ({ earlier: [] }));

const STROKES_KEPT = 100;
let stored = useSketch.getState();

/** Ends a stroke or any other change: stores the map, and lets Undo go back to before it. */
export function commitSketch(): void {
  const map = useSketch.getState();
  if (JSON.stringify(map) === JSON.stringify(stored)) return;
  useSketchHistory.setState(({ earlier }) => ({ earlier: [...earlier, stored].slice(-STROKES_KEPT) }));
  store(map);
}

function store(map: FilledMap): void {
  stored = map;
  void bridge.request('keepSketch', map);
}

export function undoSketch(): void {
  const { earlier } = useSketchHistory.getState();
  const map = earlier.at(-1);
  if (!map) return;
  useSketchHistory.setState({ earlier: earlier.slice(0, -1) });
  useSketch.setState(map);
  store(map);
}

export async function loadSketch(): Promise<void> {
  stored = (await bridge.request('storedSketch', null)) ?? stored;
  useSketch.setState(stored);
}

export function paintCells(cells: readonly number[], isFilled: boolean): void {
  useSketch.setState(({ filled }) => ({
    filled: filled.map((old, cell) => (cells.includes(cell) ? isFilled : old)),
  }));
}

/** The cells on the way from one to another, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: number, to: number, width: number): number[] {
  const [x, y] = [from % width, Math.floor(from / width)];
  const [dx, dy] = [(to % width) - x, Math.floor(to / width) - y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  return Array.from(
    { length: steps + 1 },
    (_, at) => Math.round(y + (dy * at) / steps) * width + Math.round(x + (dx * at) / steps),
  );
}
