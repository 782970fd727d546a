// Finds the steps that a person could take next. It reads no clock, so it finds the same ones everywhere.
import { MINE } from '../position/types.ts';
import type { Cube, Deduction, Known, Reading, Width } from './deduction.ts';
import { cellsOf, deduce, keeping, readingOf, TOTAL } from './deduction.ts';

/** Hears numbers that may force something together. */
type Invitation = (...numbers: Reading[]) => void;

/** Another number, and which of a number's possible cells it shares: a bit for each. */
interface Overlap {
  readonly other: Reading;
  readonly shared: number;
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function safeCells({ needs, possible }: Reading): number {
  return possible.length - needs;
}

function decidesAlone(reading: Reading): boolean {
  return reading.needs === 0 || safeCells(reading) === 0;
}

/** While a mine and a safe cell are left over whatever the numbers take, the total adds nothing to them. */
function isTight(total: Reading, first: Reading, second?: Reading): boolean {
  return (
    total.needs <= first.needs + (second?.needs ?? 0) ||
    safeCells(total) <= safeCells(first) + (second ? safeCells(second) : 0)
  );
}

function numbersOf(cube: Cube, known: Known): Reading[] {
  const numbers: Reading[] = [];
  for (let cell = 0; cell < known.length; cell++) {
    const reading = (cube.cells[cell] ?? MINE) === MINE ? null : readingOf(cube, known, cell);
    if (reading?.possible.length) numbers.push(reading);
  }
  return numbers;
}

function overlapsOf(numbers: readonly Reading[]): Overlap[][] {
  const numbersAt: number[][] = [];
  for (const [at, { possible }] of numbers.entries()) {
    for (const cell of possible) {
      numbersAt[cell] ??= [];
      numbersAt[cell].push(at);
    }
  }
  const shared = new Int32Array(numbers.length);
  return numbers.map(({ possible }, at) => {
    const others: number[] = [];
    for (let bit = 0; bit < possible.length; bit++) {
      for (const other of numbersAt[possible[bit]]) {
        if (other === at) continue;
        if (shared[other] === 0) others.push(other);
        shared[other] |= 1 << bit;
      }
    }
    const overlaps = others.map((other) => ({ other: numbers[other], shared: shared[other] }));
    for (const other of others) shared[other] = 0;
    return overlaps;
  });
}

function singles(numbers: readonly Reading[], total: Reading, visit: Invitation): void {
  for (const reading of [...numbers, total]) if (decidesAlone(reading)) visit(reading);
}

/** Two numbers say more than each alone only if one needs all its own cells beyond what the other allows. */
function pairs(numbers: readonly Reading[], total: Reading, visit: Invitation): void {
  for (const [at, overlaps] of overlapsOf(numbers).entries()) {
    const more = numbers[at];
    for (const { other, shared } of overlaps)
      if (safeCells(more) + other.needs === bitCount(shared)) visit(more, other);
    if (isTight(total, more)) visit(more, total);
  }
}

/** The same squeeze, between one number and two that overlap it, either way round. */
function triples(numbers: readonly Reading[], total: Reading, visit: Invitation): void {
  for (const [at, overlaps] of overlapsOf(numbers).entries()) {
    const one = numbers[at];
    for (let index = 0; index < overlaps.length; index++) {
      const { other: first, shared } = overlaps[index];
      const [ifMore, ifFewer] = [safeCells(one) + first.needs, one.needs + safeCells(first)];
      for (let later = index + 1; later < overlaps.length; later++) {
        const second = overlaps[later].other;
        const covered = bitCount(shared | overlaps[later].shared);
        if (covered === ifMore + second.needs || covered === ifFewer + safeCells(second))
          visit(one, first, second);
      }
    }
    for (let other = 0; other < at; other++)
      if (isTight(total, numbers[other], one)) visit(numbers[other], one, total);
  }
}

/** Only a huge, scattered position has more. */
const MOST_RINGS = 100_000;

/** Three numbers that all overlap can force a cell with no squeeze, since there are no half mines. */
function rings(numbers: readonly Reading[], _total: Reading, visit: Invitation): void {
  const later = new Map(
    overlapsOf(numbers).map((overlaps, at) => [
      numbers[at],
      new Set(overlaps.map(({ other }) => other).filter(({ cell }) => cell > numbers[at].cell)),
    ]),
  );
  let left = MOST_RINGS;
  for (const [one, others] of later) {
    for (const first of others)
      for (const second of later.get(first) ?? [])
        if (others.has(second) && left-- > 0) visit(one, first, second);
    if (left <= 0) return;
  }
}

const SEARCHES = { 1: singles, 2: pairs, 3: triples, rings };

/** Every step of exactly so many numbers, but for those of three that only `rings` finds. */
export function stepsOf(cube: Cube, known: Known, kind: Width | 'rings'): Deduction[] {
  const found: Deduction[] = [];
  SEARCHES[kind](numbersOf(cube, known), readingOf(cube, known, TOTAL), (...numbers) => {
    let step = deduce(numbers);
    for (const { possible } of numbers.length > 1 ? numbers.filter(decidesAlone) : [])
      step = keeping(step, (cell) => !possible.includes(cell));
    if (cellsOf(step).length > 0) found.push(step);
  });
  return found;
}
