// Deals a cube with some numbers already showing. A seed must give one start in every release, so nothing here reads
// a clock, and the fixture's test holds every step that it leans on.
//
// The cells to open are chosen first, and the mines are then dealt again and again until what shows is fair. Since
// only what shows is judged, the layouts that fit the numbers stay equally likely, and the odds stay true.
import { drawSome, type Random, seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import { neighboursOf } from '../geometry/neighbours.ts';
import { cellAt, cubeShape } from '../geometry/shape.ts';
import { fitsOpenStart } from '../match/setup.ts';
import { untimed } from '../odds/budget.ts';
import { type Constraints, groupAlike } from '../odds/constraints.ts';
import { roughChances } from '../odds/rough-chances.ts';
import { solve } from '../odds/solve.ts';
import { freshPosition, type Position } from '../position/position.ts';
import type { Player } from '../position/types.ts';

/** Below this best chance a move is blind. */
export const BLIND_BELOW = 0.25;

/** A larger cube is cut into sectors. Each gets numbers of its own, which spreads them and keeps the odds countable. */
const LONGEST_SECTOR = 5;
/** A number on an edge of the cube overlaps too few others. */
const FEWEST_NEIGHBOURS = 17;
/** A denser cube gets no more numbers than Classic, and a sparser one no lower limits. */
const CLASSIC_DENSITY = 0.12;
/** How far above the cube's density the likeliest cell may be. */
const MOST_LEAD = 0.3;
/** The same for one number's share of mines. It is far quicker to test, and turns most deals away. */
const MOST_NUMBER_LEAD = 0.17;
/** The numbers' share of mines, against the cube's. High numbers that overlap reward weighing them together. */
const LEAST_RICHNESS = 1.15;
/** Keeps a chance that is exactly on a limit from hanging on how it was rounded. */
const ROUNDING = 1e-9;

/** Work is counted in deals. A sector that has used this much tries again with fewer numbers. */
const MOST_WORK = 100_000;
const WORK_OF = { roughOdds: 100, exactOdds: 8000 };
const DEALS_PER_CHOICE = 50;

interface Sector {
  readonly size: number;
  /** Where a number counts only cells of this sector. */
  readonly sites: readonly number[];
}

function sectorsOf(n: number): Sector[] {
  const shape = cubeShape(n);
  const parts = Math.ceil(n / LONGEST_SECTOR);
  const spans = range(parts).map((part) => {
    const [from, to] = [part, part + 1].map((end) => Math.floor((end * n) / parts));
    return { length: to - from, inner: range(n).slice(from === 0 ? 0 : from + 1, to === n ? n : to - 1) };
  });
  return spans.flatMap((layers) =>
    spans.flatMap((rows) =>
      spans.map((columns) => ({
        size: layers.length * rows.length * columns.length,
        sites: layers.inner
          .flatMap((layer) =>
            rows.inner.flatMap((row) => columns.inner.map((column) => cellAt(shape, { layer, row, column }))),
          )
          .filter((cell) => neighboursOf(shape).counted[cell].length >= FEWEST_NEIGHBOURS),
      })),
    ),
  );
}

/** Null if they cannot be counted. */
function exactChances(constraints: Constraints): readonly number[] | null {
  const solved = solve(constraints, untimed());
  return typeof solved === 'string' ? null : solved.groups;
}

/** Deals a cube sector by sector, each from the cells and the mines that the others have left. */
class Dealer {
  readonly opened: number[] = [];
  readonly mines: number[] = [];
  readonly undealt: Set<number>;
  readonly #n: number;
  readonly #mineCount: number;
  readonly #density: number;
  readonly #random: Random;
  #work = 0;

  constructor(n: number, mineCount: number, random: Random) {
    this.#n = n;
    this.#mineCount = mineCount;
    this.#density = mineCount / n ** 3;
    this.#random = random;
    this.undealt = new Set(range(n ** 3));
  }

  get minesLeft(): number {
    return this.#mineCount - this.mines.length;
  }

  dealSector({ size, sites }: Sector): void {
    // A number for each mine: more favour whoever moves first, and fewer leave more to luck.
    const wanted = Math.round(Math.min(this.#density, CLASSIC_DENSITY) * size);
    const most = Math.min(Math.max(wanted, 1), sites.length, this.undealt.size - this.minesLeft);
    for (let count = this.minesLeft > 0 ? most : 0; count > 0; count = Math.floor(0.85 * count)) {
      for (this.#work = 0; this.#work < MOST_WORK; )
        if (this.#dealAround(drawSome(sites, count, this.#random))) return;
    }
  }

  /** Says whether it found a fair deal with these cells open. */
  #dealAround(opened: readonly number[]): boolean {
    const neighbours = neighboursOf(cubeShape(this.#n)).counted;
    const around = opened.map((cell) => neighbours[cell].filter((other) => !opened.includes(other)));
    const counted = [...new Set(around.flat())];
    const slots = around.map((cells) => cells.map((cell) => counted.indexOf(cell)));
    const { sizes, groupsOf } = groupAlike(around);
    const free = this.#n ** 3 - opened.length - counted.length;
    const isMine = new Uint8Array(counted.length);
    for (let deal = 0; deal < DEALS_PER_CHOICE; deal++) {
      const faces = this.#dealCells(slots, isMine);
      if (!faces) continue;
      const clues = groupsOf.map((groups, at) => ({ groups, need: faces[at] }));
      const mines = counted.filter((_, at) => isMine[at]);
      if (!this.#isFair({ sizes, clues, free, mines: this.#mineCount }, mines.length)) continue;
      this.opened.push(...opened);
      this.mines.push(...mines);
      for (const cell of [...opened, ...counted]) this.undealt.delete(cell);
      return true;
    }
    return false;
  }

  /** Deals the cells number by number, and returns the numbers. It stops at one that is zero or too high. */
  #dealCells(slots: readonly number[][], isMine: Uint8Array): number[] | null {
    const mostShare = Math.max(this.#density, CLASSIC_DENSITY) + MOST_NUMBER_LEAD;
    const cells = this.undealt.size - slots.length;
    const faces: number[] = [];
    let [next, left, surplus] = [0, this.minesLeft, 0];
    this.#work++;
    for (const own of slots) {
      let face = 0;
      for (const at of own) {
        if (at === next) {
          isMine[at] = Number(this.#random.below(cells - next++) < left);
          left -= isMine[at];
        }
        face += isMine[at];
      }
      if (face === 0 || face > mostShare * own.length) return null;
      faces.push(face);
      surplus += face - LEAST_RICHNESS * Math.min(this.#density, CLASSIC_DENSITY) * own.length;
    }
    return surplus >= 0 ? faces : null;
  }

  #isFair(constraints: Constraints, countedMines: number): boolean {
    const most = Math.max(this.#density, CLASSIC_DENSITY) + MOST_LEAD;
    // A sparse cube cannot offer as good a move as others, and a lone number is the last resort.
    const least = constraints.clues.length > 1 ? Math.min(BLIND_BELOW, 3 * this.#density) : 0;
    const fits = (chances: readonly number[] | null): boolean => {
      const best = Math.max(...(chances ?? [1]));
      return best > least - ROUNDING && best < most + ROUNDING;
    };
    this.#work += WORK_OF.roughOdds;
    if (!fits(roughChances(constraints, untimed()).groups)) return false;
    this.#work += WORK_OF.exactOdds;
    if (!fits(exactChances(constraints))) return false;
    // Other sectors may come to show how many mines this one has. Even then none of them may be certain.
    return (
      this.#n <= LONGEST_SECTOR ||
      !(exactChances({ ...constraints, free: 0, mines: countedMines }) ?? [1]).includes(1)
    );
  }
}

/** Null for a cube that is too small or too full to have one. */
export function dealOpenStart(
  n: number,
  mineCount: number,
  seed: string,
  turn: Player,
  onProgress?: (share: number) => void,
): Position | null {
  if (!fitsOpenStart(n, mineCount)) return null;
  const random = seededRandom(`open start ${seed}`);
  const dealer = new Dealer(n, mineCount, random);
  const sectors = sectorsOf(n);
  for (const [done, sector] of drawSome(sectors, sectors.length, random).entries()) {
    if (done > 0) onProgress?.(done / sectors.length);
    dealer.dealSector(sector);
  }
  if (dealer.opened.length === 0) return null;
  const mines = [...dealer.mines, ...drawSome([...dealer.undealt], dealer.minesLeft, random)];
  const sorted = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);
  return { ...freshPosition(n, sorted(mines), turn), opened: sorted(dealer.opened) };
}
