import type { FilledMap } from '#shared/autotile/tile-map.ts';
import { Observable } from '#shared/observable.ts';

export function mapFromArt(art: string): FilledMap {
  const rows = art.trim().split(/\s+/);
  const filled = [...rows.join('')].map((char) => char === '#');
  return { width: rows[0].length, height: rows.length, isBorderFilled: false, filled };
}

const FIRST_MAP = mapFromArt(`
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
    ............`);

const STROKES_KEPT = 100;

interface SketchState {
  readonly map: FilledMap;
  /** The map as it was before each stroke or Clear, the latest last. */
  readonly earlier: readonly FilledMap[];
}

/** The map that the player paints on. */
export class Sketch extends Observable<SketchState> {
  readonly #store: (map: FilledMap) => unknown;
  #stored: FilledMap;

  constructor(stored: FilledMap | null, store: (map: FilledMap) => unknown) {
    super({ map: stored ?? FIRST_MAP, earlier: [] });
    this.#stored = this.state.map;
    this.#store = store;
  }

  paint(cells: readonly number[], isFilled: boolean): void {
    const { map } = this.state;
    this.set({
      map: { ...map, filled: map.filled.map((old, cell) => (cells.includes(cell) ? isFilled : old)) },
    });
  }

  change(change: Partial<FilledMap>): void {
    this.set({ map: { ...this.state.map, ...change } });
    this.commit();
  }

  /** Ends a stroke or any other change: stores the map, and lets Undo go back to before it. */
  commit(): void {
    const { map, earlier } = this.state;
    if (JSON.stringify(map) !== JSON.stringify(this.#stored))
      this.#keep(map, [...earlier, this.#stored].slice(-STROKES_KEPT));
  }

  undo(): void {
    const { earlier } = this.state;
    if (earlier.length > 0) this.#keep(earlier[earlier.length - 1], earlier.slice(0, -1));
  }

  #keep(map: FilledMap, earlier: readonly FilledMap[]): void {
    this.set({ map, earlier });
    this.#stored = map;
    this.#store(map);
  }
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
