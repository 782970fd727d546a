import { range } from '../../values.ts';
import { MINE } from '../types.ts';
import type { Cube, Deduction, Known, Reading, Width } from './deduction.ts';
import { deduce, keeping, readingOf, TOTAL, WIDTHS } from './deduction.ts';

function safeCells({ needs, possible }: Reading): number {
  return possible.length - needs;
}

function decidesAlone(reading: Reading): boolean {
  return reading.needs === 0 || safeCells(reading) === 0;
}

/** While a mine and a safe cell are left over whatever the numbers take, the total adds nothing to them. */
function isTight(total: Reading, numbers: readonly Reading[]): boolean {
  return (
    total.needs <= numbers.reduce((sum, { needs }) => sum + needs, 0) ||
    safeCells(total) <= numbers.reduce((sum, number) => sum + safeCells(number), 0)
  );
}

/** For each number, those that share a possible cell with it, and how many. */
function overlapsOf(numbers: readonly Reading[], cells: number): Map<number, number>[] {
  const numbersAt = range(cells).map((): number[] => []);
  for (const [at, { possible }] of numbers.entries()) for (const cell of possible) numbersAt[cell].push(at);
  const counts = new Uint8Array(numbers.length);
  return numbers.map(({ possible }, at) => {
    const others: number[] = [];
    for (const cell of possible)
      for (const other of numbersAt[cell]) if (other !== at && counts[other]++ === 0) others.push(other);
    const overlaps = new Map(others.map((other) => [other, counts[other]]));
    for (const other of others) counts[other] = 0;
    return overlaps;
  });
}

/** The numbers that still say something, and which of them have changed since the last search. */
interface Survey {
  readonly numbers: readonly Reading[];
  readonly isFresh: readonly boolean[];
  readonly total: Reading;
  readonly cells: number;
}

function* singles({ numbers, total }: Survey): Generator<Reading[]> {
  for (const reading of [...numbers, total]) if (decidesAlone(reading)) yield [reading];
}

/** Two numbers say more than each alone only if one needs all its own cells beyond what the other allows. */
function* pairs({ numbers, total, cells }: Survey): Generator<Reading[]> {
  for (const [at, overlaps] of overlapsOf(numbers, cells).entries()) {
    const more = numbers[at];
    for (const [other, shared] of overlaps)
      if (more.needs - numbers[other].needs === more.possible.length - shared) yield [more, numbers[other]];
    if (isTight(total, [more])) yield [more, total];
  }
}

function* triples({ numbers, isFresh, total, cells }: Survey): Generator<Reading[]> {
  const overlaps = overlapsOf(numbers, cells);
  for (const [middle, reading] of numbers.entries()) {
    const others = [...overlaps[middle].keys()];
    for (const [at, first] of others.entries()) {
      for (const last of others.slice(at + 1)) {
        // Three that all overlap each other come up three times, and are taken at the lowest.
        const isRepeat = (first < middle || last < middle) && overlaps[first].has(last);
        if (!isRepeat && (isFresh[middle] || isFresh[first] || isFresh[last]))
          yield [reading, numbers[first], numbers[last]];
      }
    }
    for (const other of numbers.slice(0, middle))
      if (isTight(total, [other, reading])) yield [other, reading, total];
  }
}

const GROUPS = { 1: singles, 2: pairs, 3: triples };

/** Finds the steps that a person could take next. It reads no clock, so it finds the same ones everywhere. */
export class Reasoner {
  /** Groups of numbers that it may still read. */
  #work: number;
  /** Per cell, how many possible cells its number had when three numbers were last read. */
  readonly #seen: Int8Array;

  constructor(cells: number, work = Infinity) {
    this.#work = work;
    this.#seen = new Int8Array(cells);
  }

  /** Every step of exactly so many numbers. All of them must be learnt before it is asked again. */
  find(cube: Cube, known: Known, width: Width): Deduction[] {
    const numbers: Reading[] = [];
    for (const [cell, face] of cube.cells.entries()) {
      const reading = face === null || face === MINE ? null : readingOf(cube, known, cell);
      if (reading?.possible.length) numbers.push(reading);
    }
    const isFresh = numbers.map(({ cell, possible }) => this.#seen[cell] !== possible.length);
    if (width === 3) for (const { cell, possible } of numbers) this.#seen[cell] = possible.length;
    const total = readingOf(cube, known, TOTAL);

    const found: Deduction[] = [];
    for (const group of GROUPS[width]({ numbers, isFresh, total, cells: known.length })) {
      if (this.#work-- <= 0) break;
      let step = deduce(group);
      if (step.mines.length + step.safe.length === 0) continue;
      for (const { possible } of width > 1 ? group.filter(decidesAlone) : [])
        step = keeping(step, (cell) => !possible.includes(cell));
      if (step.mines.length + step.safe.length > 0) found.push(step);
    }
    return found;
  }

  /** The steps of the fewest numbers that get anywhere, up to `widest`. */
  findEasiest(cube: Cube, known: Known, widest: Width): Deduction[] {
    for (const width of WIDTHS.slice(0, widest)) {
      const found = this.find(cube, known, width);
      if (found.length > 0) return found;
    }
    return [];
  }
}
