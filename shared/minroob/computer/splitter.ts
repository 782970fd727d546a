import { neighboursOf } from '../geometry/neighbours.ts';
import { MINE, type PublicPosition } from '../position/types.ts';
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

function mixed(hash: number, face: number): number {
  return Math.imul(hash ^ (face + 1), 0x9e3779b1) ^ (hash >>> 13);
}

/** Keeps the layouts in an order in which those that have looked the same so far lie side by side. */
export class Splitter {
  readonly order: Int32Array;
  readonly #faces: Int8Array;
  readonly #size: number;
  readonly #neighbours: readonly (readonly number[])[];
  readonly #spare: Int32Array;
  readonly #shown: Uint8Array;
  readonly #keys: Float64Array;
  readonly #ends = new Int32Array(FACES);
  readonly #queue: Uint16Array;
  readonly #reachedBy: Int32Array;
  readonly #spend: (work: number) => boolean;
  #floods = 0;
  #floodSize = 0;

  /** `spend` hears of each large flood, and says whether to go on. */
  constructor({ shape, cells }: PublicPosition, { count, faces }: Layouts, spend: (work: number) => boolean) {
    this.#spend = spend;
    this.order = new Int32Array(count);
    this.#faces = faces;
    this.#size = cells.length;
    this.#neighbours = neighboursOf(shape).counted.map((around) =>
      around.filter((cell) => cells[cell] === null),
    );
    this.#spare = new Int32Array(count);
    this.#shown = new Uint8Array(count);
    this.#keys = new Float64Array(count);
    this.#queue = new Uint16Array(cells.length);
    this.#reachedBy = new Int32Array(cells.length);
  }

  /** Branches of fewer than `rare` layouts may hold several floods, since telling floods apart is costly. */
  split(cell: number, from: number, to: number, rare: number): Branch[] {
    const order = this.order;
    const spare = this.#spare;
    const shown = this.#shown;
    const faces = this.#faces;
    const size = this.#size;
    const ends = this.#ends;
    for (let slot = 0; slot < FACES; slot++) ends[slot] = 0;
    let highest = 0;
    for (let at = from; at < to; at++) {
      const slot = faces[order[at] * size + cell] - MINE;
      spare[at] = order[at];
      shown[at] = slot;
      ends[slot]++;
      if (slot > highest) highest = slot;
    }
    for (let slot = 0, start = from; slot <= highest; slot++) {
      const count = ends[slot];
      ends[slot] = start;
      start += count;
    }
    for (let at = from; at < to; at++) order[ends[shown[at]]++] = spare[at];
    const branches: Branch[] = [];
    for (let face = MINE, start = from; start < to; face++) {
      const end = ends[face - MINE];
      if (face === 0) this.#splitFloods(cell, start, end, Math.max(rare, 2), branches);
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

  /** The cells next to the first tell most floods apart, so only those that still look alike are followed to the end. */
  #splitFloods(
    cell: number,
    from: number,
    to: number,
    rare: number,
    branches: Branch[],
    isNear = true,
  ): void {
    if (to - from < rare) {
      if (to > from) branches.push({ from, to, face: 0 });
      return;
    }
    const order = this.order;
    const keys = this.#keys;
    const count = order.length;
    for (let at = from; at < to; at++) {
      keys[at] = (isNear ? this.#ring(order[at], cell) : this.#flood(order[at], cell)) * count + order[at];
      if (!isNear && this.#floodSize > LARGE_FLOOD && !this.#spend(this.#floodSize)) return;
    }
    keys.subarray(from, to).sort();
    for (let at = from, start = from; at < to; at++) {
      const hash = Math.floor(keys[at] / count);
      order[at] = keys[at] - hash * count;
      if (at + 1 < to && Math.floor(keys[at + 1] / count) === hash) continue;
      if (isNear) this.#splitFloods(cell, start, at + 1, rare, branches, false);
      else branches.push({ from: start, to: at + 1, face: 0 });
      start = at + 1;
    }
  }

  /** Returns a hash of what the cell's neighbours show. */
  #ring(layout: number, cell: number): number {
    const around = this.#neighbours[cell];
    const base = layout * this.#size;
    let hash = 0;
    for (let at = 0; at < around.length; at++) hash = mixed(hash, this.#faces[base + around[at]]);
    return hash >>> 4;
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
      hash = mixed(hash, face);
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
