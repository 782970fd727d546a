import { neighbourTable } from '../cube.ts';
import { MINE, type PublicView } from '../types.ts';
import type { Layouts } from './layouts.ts';

/** Layouts `from` up to `to` of the order, in which opening a cell shows the same. */
export interface Branch {
  readonly from: number;
  readonly to: number;
  readonly face: number;
}

const FACES = 28;
/** Smaller ones cost little beside the rest of the search. */
const LARGE_FLOOD = 7 ** 3;

/** Keeps the layouts in an order in which those that have looked the same so far lie side by side. */
export class Splitter {
  readonly order: Int32Array;
  readonly #faces: Int8Array;
  readonly #size: number;
  readonly #neighbours: readonly (readonly number[])[];
  readonly #spare: Int32Array;
  readonly #keys: Float64Array;
  readonly #ends = new Int32Array(FACES + 1);
  readonly #queue: Uint16Array;
  readonly #reachedBy: Int32Array;
  readonly #spend: (work: number) => boolean;
  #floods = 0;
  #floodSize = 0;

  /** `spend` hears of each large flood, and says whether to go on. */
  constructor({ n, cells }: PublicView, { count, faces }: Layouts, spend: (work: number) => boolean) {
    this.#spend = spend;
    this.order = new Int32Array(count);
    this.#faces = faces;
    this.#size = cells.length;
    this.#neighbours = neighbourTable(n).map((around) => around.filter((cell) => cells[cell] === null));
    this.#spare = new Int32Array(count);
    this.#keys = new Float64Array(count);
    this.#queue = new Uint16Array(cells.length);
    this.#reachedBy = new Int32Array(cells.length);
  }

  /** Fewer than `rare` layouts that flood are left as one branch, since telling floods apart is costly. */
  split(cell: number, from: number, to: number, rare: number): Branch[] {
    const [order, spare, faces, size, ends] = [this.order, this.#spare, this.#faces, this.#size, this.#ends];
    ends.fill(0);
    ends[0] = from;
    for (let at = from; at < to; at++) ends[faces[order[at] * size + cell] - MINE + 1]++;
    for (let slot = 1; slot <= FACES; slot++) ends[slot] += ends[slot - 1];
    for (let at = from; at < to; at++) spare[ends[faces[order[at] * size + cell] - MINE]++] = order[at];
    for (let at = from; at < to; at++) order[at] = spare[at];
    const branches: Branch[] = [];
    for (let face = MINE, start = from; start < to; face++) {
      const end = ends[face - MINE];
      if (face === 0 && end - start >= Math.max(rare, 2)) this.#splitFloods(cell, start, end, branches);
      else if (end > start) branches.push({ from: start, to: end, face });
      start = end;
    }
    return branches;
  }

  /** The cells that opening `cell` opens in a branch. */
  opened(cell: number, { from, face }: Branch): ArrayLike<number> {
    if (face !== 0) return [cell];
    this.#flood(this.order[from], cell);
    return this.#queue.slice(0, this.#floodSize);
  }

  #splitFloods(cell: number, from: number, to: number, branches: Branch[]): void {
    const [order, keys] = [this.order, this.#keys];
    const count = order.length;
    for (let at = from; at < to; at++) {
      keys[at] = this.#flood(order[at], cell) * count + order[at];
      if (this.#floodSize > LARGE_FLOOD && !this.#spend(this.#floodSize)) return;
    }
    keys.subarray(from, to).sort();
    for (let at = from, start = from; at < to; at++) {
      order[at] = keys[at] % count;
      if (at + 1 < to && Math.floor(keys[at + 1] / count) === Math.floor(keys[at] / count)) continue;
      branches.push({ from: start, to: at + 1, face: 0 });
      start = at + 1;
    }
  }

  /** Returns a hash of all that the flood shows. */
  #flood(layout: number, cell: number): number {
    const [faces, queue, reachedBy] = [this.#faces, this.#queue, this.#reachedBy];
    const base = layout * this.#size;
    const flood = ++this.#floods;
    let hash = 0;
    let length = 1;
    queue[0] = cell;
    reachedBy[cell] = flood;
    for (let at = 0; at < length; at++) {
      const face = faces[base + queue[at]];
      hash = Math.imul(hash ^ (face + 1), 0x9e3779b1) ^ (hash >>> 13);
      if (face !== 0) continue;
      const around = this.#neighbours[queue[at]];
      for (let next = 0; next < around.length; next++) {
        if (reachedBy[around[next]] === flood) continue;
        reachedBy[around[next]] = flood;
        queue[length++] = around[next];
      }
    }
    this.#floodSize = length;
    return hash >>> 4;
  }
}
