import { MINE, minesLeft, type PublicPosition } from '../position/types.ts';
import type { Layouts } from './layouts.ts';
import { unopenedCells } from './picking.ts';

/** Picking on half of a sample errs low, and on all of it high. This is the weight of the first. */
const CAUTION = 0.7;

/** `wanted` of the cells, from first to last; a `bend` above 1 takes more of the early ones. */
function spaced(cells: number[], wanted: number, bend: number): number[] {
  if (cells.length <= wanted) return cells;
  return Array.from(
    { length: wanted },
    (_, at) => cells[Math.round((at / (wanted - 1)) ** bend * (cells.length - 1))],
  );
}

/** How often each cell is a mine in one branch of the look-ahead, and so what a player there would open. */
export class MineCounter {
  readonly #layouts: Layouts;
  readonly #order: Int32Array;
  readonly #hidden: number;
  readonly #unopened: readonly number[];
  readonly #counts: Int32Array;
  /** The counts over the first half of the branch. */
  readonly #earlyCounts: Int32Array;
  /** Above zero for a cell that the line being searched has opened. */
  readonly #openings: Uint8Array;
  #counted = 0;

  constructor(position: PublicPosition, layouts: Layouts, order: Int32Array) {
    this.#layouts = layouts;
    this.#order = order;
    this.#hidden = minesLeft(position);
    this.#unopened = unopenedCells(position);
    this.#counts = new Int32Array(position.cells.length);
    this.#earlyCounts = new Int32Array(position.cells.length);
    this.#openings = new Uint8Array(position.cells.length);
  }

  /** Opens cells with a `change` of 1, and takes that back with -1. */
  mark(cells: ArrayLike<number>, change: number): void {
    for (let at = 0; at < cells.length; at++) this.#openings[cells[at]] += change;
  }

  /** The unopened cells that are a mine in all of layouts `from` up to `to` of the order. Far quicker than counting. */
  certain(from: number, to: number): number[] {
    const { mines, faces } = this.#layouts;
    const order = this.#order;
    const size = this.#counts.length;
    const certain: number[] = [];
    for (let mine = order[from] * this.#hidden, end = mine + this.#hidden; mine < end; mine++) {
      const cell = mines[mine];
      if (this.#openings[cell] > 0) continue;
      let at = from + 1;
      while (at < to && faces[order[at] * size + cell] === MINE) at++;
      if (at === to) certain.push(cell);
    }
    return certain;
  }

  /** Counts over layouts `from` up to `to` of the order, for the methods that pick cells. */
  count(from: number, to: number): void {
    const counts = this.#counts;
    const middle = (from + to) >> 1;
    this.#counted = to - from;
    counts.fill(0);
    this.#add(from, middle);
    this.#earlyCounts.set(counts);
    this.#add(middle, to);
  }

  /** Up to `wanted` cells that may each be the likeliest mine. */
  rivals(wanted: number): number[] {
    const likeliest = this.#likeliest();
    if (wanted === 1) return [likeliest];
    const noise = Math.sqrt(this.#counted * (1 - 1 / this.#layouts.standsFor)) / 2;
    return spaced(this.#ranked(this.#counts[likeliest] - noise), wanted, 1);
  }

  /** Up to `wanted` cells, from the likeliest mine to the safest cell. */
  spread(wanted: number): number[] {
    return wanted === 1 ? [this.#likeliest()] : spaced(this.#ranked(0), wanted, 2);
  }

  /** The likeliest mine's chance. The top count of a sample owes something to luck, so each half picks for the other. */
  fairChance(): number {
    const [counts, early, openings, unopened] = [
      this.#counts,
      this.#earlyCounts,
      this.#openings,
      this.#unopened,
    ];
    let [most, mostEarly, mostLate, inLate, inEarly] = [0, -1, -1, 0, 0];
    for (let at = 0; at < unopened.length; at++) {
      const cell = unopened[at];
      if (openings[cell] > 0) continue;
      const late = counts[cell] - early[cell];
      most = Math.max(most, counts[cell]);
      if (early[cell] > mostEarly) [mostEarly, inLate] = [early[cell], late];
      if (late > mostLate) [mostLate, inEarly] = [late, early[cell]];
    }
    return (CAUTION * (inLate + inEarly) + (1 - CAUTION) * most) / this.#counted;
  }

  #add(from: number, to: number): void {
    const [counts, order, mines, hidden] = [this.#counts, this.#order, this.#layouts.mines, this.#hidden];
    for (let at = from; at < to; at++) {
      for (let mine = order[at] * hidden, end = mine + hidden; mine < end; mine++) counts[mines[mine]]++;
    }
  }

  #likeliest(): number {
    const [counts, openings, unopened] = [this.#counts, this.#openings, this.#unopened];
    let likeliest = -1;
    let most = 0;
    for (let at = 0; at < unopened.length; at++) {
      if (counts[unopened[at]] <= most || openings[unopened[at]] > 0) continue;
      likeliest = unopened[at];
      most = counts[likeliest];
    }
    return likeliest;
  }

  #ranked(least: number): number[] {
    const counts = this.#counts;
    return this.#unopened
      .filter((cell) => this.#openings[cell] === 0 && counts[cell] >= least)
      .sort((a, b) => counts[b] - counts[a]);
  }
}
