// Finds the steps that a person could take next. It reads no clock, so it finds the same ones everywhere.
import { TOTAL } from '../clues/clue-id.ts';
import { type Known, type Remainder, remaindersOf, type Shown } from '../clues/clues.ts';
import type { Deduction, Width } from './deduction.ts';
import { cellsOf, deduce, keeping, remainderById } from './deduction.ts';

/** Hears numbers that may force something together. */
type Visitor = (...numbers: Remainder[]) => void;

/** Another number, and which of a number's possible cells it shares: a bit for each. */
interface Overlap {
  readonly other: Remainder;
  /** The first word of bits, which is all that a number on a cell needs. */
  readonly shared: number;
  readonly sharedBeyond: readonly number[];
}

const WORD_BITS = 30;
const NO_WORDS: readonly number[] = [];

function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** How many of a number's cells either of two others shares. */
function coveredBy(first: Overlap, second: Overlap): number {
  let count = bitCount(first.shared | second.shared);
  for (let word = 0; word < first.sharedBeyond.length; word++)
    count += bitCount(first.sharedBeyond[word] | second.sharedBeyond[word]);
  return count;
}

function safeCells({ needs, possible }: Remainder): number {
  return possible.length - needs;
}

function decidesAlone(remainder: Remainder): boolean {
  return remainder.needs === 0 || safeCells(remainder) === 0;
}

/** While a mine and a safe cell are left over whatever the numbers take, the total adds nothing to them. */
function isTight(total: Remainder, first: Remainder, second?: Remainder): boolean {
  return (
    total.needs <= first.needs + (second?.needs ?? 0) ||
    safeCells(total) <= safeCells(first) + (second ? safeCells(second) : 0)
  );
}

function overlapsOf(numbers: readonly Remainder[]): Overlap[][] {
  const numbersAt: number[][] = [];
  for (const [at, { possible }] of numbers.entries()) {
    for (const cell of possible) {
      numbersAt[cell] ??= [];
      numbersAt[cell].push(at);
    }
  }
  const words = Math.ceil(
    numbers.reduce((most, { possible }) => Math.max(most, possible.length), 0) / WORD_BITS,
  );
  const bits = new Int32Array(numbers.length * words);
  const metBy = new Int32Array(numbers.length).fill(-1);
  return numbers.map(({ possible }, at) => {
    const others: number[] = [];
    for (let bit = 0; bit < possible.length; bit++) {
      for (const other of numbersAt[possible[bit]]) {
        if (other === at) continue;
        if (metBy[other] !== at) others.push(other);
        metBy[other] = at;
        bits[other * words + Math.floor(bit / WORD_BITS)] |= 1 << (bit % WORD_BITS);
      }
    }
    return others.map((other) => {
      const from = other * words;
      const sharedBeyond = words > 1 ? [...bits.subarray(from + 1, from + words)] : NO_WORDS;
      const overlap = { other: numbers[other], shared: bits[from], sharedBeyond };
      for (let word = 0; word < words; word++) bits[from + word] = 0;
      return overlap;
    });
  });
}

function singles(numbers: readonly Remainder[], total: Remainder, visit: Visitor): void {
  for (const remainder of [...numbers, total]) if (decidesAlone(remainder)) visit(remainder);
}

/** Two numbers say more than each alone only if one needs all its own cells beyond what the other allows. */
function pairs(numbers: readonly Remainder[], total: Remainder, visit: Visitor): void {
  for (const [at, overlaps] of overlapsOf(numbers).entries()) {
    const more = numbers[at];
    for (const overlap of overlaps)
      if (safeCells(more) + overlap.other.needs === coveredBy(overlap, overlap)) visit(more, overlap.other);
    if (isTight(total, more)) visit(more, total);
  }
}

/** The same squeeze, between one number and two that overlap it, either way round. */
function triples(numbers: readonly Remainder[], total: Remainder, visit: Visitor): void {
  for (const [at, overlaps] of overlapsOf(numbers).entries()) {
    const one = numbers[at];
    for (let index = 0; index < overlaps.length; index++) {
      const first = overlaps[index].other;
      const [ifMore, ifFewer] = [safeCells(one) + first.needs, one.needs + safeCells(first)];
      for (let later = index + 1; later < overlaps.length; later++) {
        const second = overlaps[later].other;
        const covered = coveredBy(overlaps[index], overlaps[later]);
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
function rings(numbers: readonly Remainder[], _total: Remainder, visit: Visitor): void {
  const places = new Map(numbers.map((number, at) => [number, at]));
  const later = new Map(
    overlapsOf(numbers).map((overlaps, at) => [
      numbers[at],
      new Set(overlaps.map(({ other }) => other).filter((other) => (places.get(other) as number) > at)),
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
export function stepsOf(position: Shown, known: Known, kind: Width | 'rings'): Deduction[] {
  const found: Deduction[] = [];
  const open = remaindersOf(position, known).filter(({ possible }) => possible.length > 0);
  SEARCHES[kind](open, remainderById(position, known, TOTAL), (...numbers) => {
    let step = deduce(numbers);
    for (const { possible } of numbers.length > 1 ? numbers.filter(decidesAlone) : [])
      step = keeping(step, (cell) => !possible.includes(cell));
    if (cellsOf(step).length > 0) found.push(step);
  });
  return found;
}
