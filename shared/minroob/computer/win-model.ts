// The chance of winning, as one model for Expert, hints and the review. A draw counts as half.
import { WEIGHTS } from './win-model-weights.ts';

/** What is known about the player to move: that they must guess, or only that the other has just missed or flooded. */
export const MOMENTS = ['guess', 'miss', 'flood'] as const;
export type Moment = (typeof MOMENTS)[number];

/** A Classic game starts with about so many. Expert does no better in larger cubes. */
const BITS_OF_FULL_EDGE = 64;

/** A position, for the player to move. */
export interface ModelInput {
  readonly lead: number;
  readonly left: number;
  /** The logarithm to base 2 of the number of layouts that fit. */
  readonly bits: number;
}

/** For each moment, a weight for each of `termsOf`. */
export type Weights = Readonly<Record<Moment, readonly number[]>>;

/**
 * The terms of a logistic model: the lead, and the worth of the move, each against three measures of how much can
 * still happen. Near the end it also matters who would get the odd mine, and whether the leader can at worst draw.
 */
export function termsOf({ lead, left, bits }: ModelInput): number[] {
  const [byBits, byLeft, nearEnd] = [1 / Math.sqrt(bits + 1), 1 / Math.sqrt(left), 1 / (bits + 1)];
  const odd = (left % 2) * nearEnd;
  const edge = Math.abs(lead) >= left ? Math.sign(lead) : 0;
  return [lead * byBits, lead * byLeft, lead * nearEnd, byBits, byLeft, nearEnd, odd, edge];
}

/** The result, where the lead settles it whatever is played; else null. */
export function settledChance(lead: number, left: number): number | null {
  return left === 0 || Math.abs(lead) > left ? (Math.sign(lead) + 1) / 2 : null;
}

export function logistic(terms: readonly number[], weights: readonly number[], bias = 0): number {
  let sum = bias;
  for (let at = 0; at < terms.length; at++) sum += terms[at] * weights[at];
  return 1 / (1 + Math.exp(-sum));
}

export function weightsFor(mineKeepsTurn: boolean): Weights {
  return mineKeepsTurn ? WEIGHTS.mineKeepsTurn : WEIGHTS.standard;
}

/** The fit is to equal players. A better one has an `edge`, which counts for more the more is left to guess. */
export function chanceAt(moment: Moment, input: ModelInput, weights: Weights, edge = 0): number {
  const { lead, left, bits } = input;
  return (
    settledChance(lead, left) ??
    logistic(termsOf(input), weights[moment], edge * Math.sqrt(Math.min(bits, BITS_OF_FULL_EDGE)))
  );
}

/** What the player to move gains in lead when `certain` mines are taken one after another. */
export function gainOfRun(certain: number, mineKeepsTurn: boolean): number {
  return mineKeepsTurn ? certain : certain % 2;
}

/** Who guesses once `certain` mines are taken (1 for the player to move, -1 for the other), and how they then stand. */
export function afterRun(
  { lead, left, bits }: ModelInput,
  certain: number,
  mineKeepsTurn: boolean,
): ModelInput & { readonly side: number } {
  const gain = gainOfRun(certain, mineKeepsTurn);
  const side = mineKeepsTurn || gain === 0 ? 1 : -1;
  return { side, lead: side * (lead + gain), left: left - certain, bits };
}

/** The chance of the player to move, with `certain` mines there for the taking. */
export function winningChance(
  input: ModelInput,
  certain: number,
  mineKeepsTurn: boolean,
  weights: Weights = weightsFor(mineKeepsTurn),
): number {
  const next = afterRun(input, certain, mineKeepsTurn);
  const chance = chanceAt('guess', next, weights);
  return next.side === 1 ? chance : 1 - chance;
}
