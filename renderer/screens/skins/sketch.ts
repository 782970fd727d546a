import { dequal } from 'dequal/lite';
import type { FilledMap } from '#shared/autotile/tile-map.ts';
import { Observable } from '#shared/observable.ts';
import { merge } from '#shared/store/merge.ts';
import type { DocumentCopy } from '../../services/document-copy.ts';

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

/** A stroke, a Clear or any other change, as the map before and after it. */
type MapChange = readonly [before: FilledMap, after: FilledMap];

interface SketchState {
  readonly map: FilledMap;
  /** The latest last. */
  readonly changes: readonly MapChange[];
}

function emptied(map: FilledMap): FilledMap {
  return { ...map, filled: map.filled.map(() => false) };
}

/** The map that the player paints on. */
export class Sketch extends Observable<SketchState> {
  readonly #stored: DocumentCopy<'sketch'>;

  constructor(stored: DocumentCopy<'sketch'>) {
    const { map, cleared } = stored.state;
    // Strokes are not stored, so Undo outlasts a restart only straight after a Clear.
    const isJustCleared = cleared && dequal(map, emptied(cleared));
    super({ map: map ?? FIRST_MAP, changes: isJustCleared ? [[cleared, emptied(cleared)]] : [] });
    this.#stored = stored;
    stored.reloads.on(() => this.set({ map: this.#storedMap }));
  }

  /** Those that Restore kept, and a cleared one that Undo cannot reach. */
  get otherMaps(): FilledMap[] {
    const { cleared, others } = this.#stored.state;
    const isLeft = cleared && !this.state.changes.some(([before]) => dequal(before, cleared));
    return [...others, ...(isLeft ? [cleared] : [])];
  }

  /** The map that it replaces waits behind the others, unless that is empty. */
  showOtherMap(): void {
    const [[map, ...others], left] = [this.otherMaps, this.state.map];
    if (!map) return;
    this.#stored.change({
      map,
      cleared: null,
      others: left.filled.includes(true) ? [...others, left] : others,
    });
    this.set({ map, changes: [] });
  }

  get #storedMap(): FilledMap {
    return this.#stored.state.map ?? FIRST_MAP;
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

  clear(): void {
    const { map } = this.state;
    if (map.filled.includes(true)) this.#stored.change({ cleared: map });
    this.change(emptied(map));
  }

  /** Ends a stroke or any other change: stores the map, and lets Undo go back to before it. */
  commit(): void {
    const { map, changes } = this.state;
    if (!dequal(map, this.#storedMap))
      this.#keep(map, [...changes.slice(1 - STROKES_KEPT), [this.#storedMap, map]]);
  }

  /** It takes back this tab's change alone. */
  undo(): void {
    const { map, changes } = this.state;
    const [before, after] = changes.at(-1) ?? [map, map];
    if (dequal(before, this.#stored.state.cleared)) this.#stored.change({ cleared: null });
    this.#keep(merge(after, before, map) as FilledMap, changes.slice(0, -1));
  }

  #keep(map: FilledMap, changes: readonly MapChange[]): void {
    void this.#stored.edit({ before: { map: this.#storedMap }, after: { map } });
    this.set({ map, changes });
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
