import { create } from 'zustand';
import type { FilledMap } from '#shared/autotile/tile-map.ts';

export function mapFromArt(art: string): FilledMap {
  const rows = art.trim().split(/\s+/);
  const filled = [...rows.join('')].map((char) => char === '#');
  return { width: rows[0].length, height: rows.length, isBorderFilled: false, filled };
}

/** The map that the player paints on. It lasts until the app closes. */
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
