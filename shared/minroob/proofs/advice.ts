import { type Known, knownOf, type Remainder, ruledOutCells, type Shown } from '../clues/clues.ts';
import type { Argument } from './argument.ts';
import { argumentsOf } from './argument.ts';
import { ANY_MINE, conclusionOf, type Goal, proofOf } from './proof.ts';
import type { CellOutcome, Prospect } from './prospect.ts';

/** The plainest thing that makes one move better than another. */
export type MoveReason = 'certain' | 'likelier' | 'gives-less' | 'odd-mine' | 'worse-guess' | 'none';

export interface MoveComparison {
  readonly worse: Prospect;
  readonly better: Prospect;
  readonly reason: MoveReason;
  /** What the reason measures, for each move. */
  readonly figures: { readonly worse: number; readonly better: number };
  /** Where the reason is what the worse move gives away: its likeliest outcome that does. */
  readonly risk: CellOutcome | null;
  /** Of a mine that the risk makes certain, or else of the better cell if that is certain. Empty if there is no short one. */
  readonly steps: readonly Argument[];
  /** Where the reason is the better cell's odds. */
  readonly cause: OddsCause | null;
}

/**
 * What one more number does to a cell's odds. One that counts the cell `servesBoth` or `thins`. One that shares other
 * cells with the first number `caps` the mines in those or `repels` them, `leans` on them or `draws` mines there.
 * Any other only `lifts` or `lowers` the odds, through the second number.
 */
export type OddsEffect =
  'alone' | 'servesBoth' | 'thins' | 'caps' | 'repels' | 'leans' | 'draws' | 'lifts' | 'lowers';

export interface OddsStep {
  readonly number: Remainder;
  /** The cell's odds by this number and those before it. */
  readonly chance: number;
  readonly effect: OddsEffect;
}

/** Why an uncertain cell has its odds. */
export type OddsCause =
  | { readonly kind: 'untouched'; readonly cells: readonly number[]; readonly mines: number }
  /** The first number counts the cell, and the last step ends near the true odds. */
  | { readonly kind: 'numbers'; readonly steps: readonly OddsStep[] }
  /** No three come near. These matter most. */
  | { readonly kind: 'many'; readonly numbers: readonly Remainder[] };

/** What can be said of one cell, and why. */
export type Advice = { readonly cell: number; readonly chance: number } & (
  | { readonly kind: 'proved'; readonly steps: readonly Argument[] }
  /** Certain by counting every layout, with no short proof. */
  | { readonly kind: 'counted' }
  | {
      readonly kind: 'chance';
      readonly isExact: boolean;
      readonly isLikeliest: boolean;
      readonly cause: OddsCause;
    }
  /** A claim about all of a clue's cells, which the clue itself shows to be wrong. */
  | { readonly kind: 'misclaimed'; readonly number: Remainder }
  | ({ readonly kind: 'compared' } & MoveComparison)
);

/** What the player has been shown. With `rulesOut` that includes the ruled-out cells, all but `asked`. */
export function shownKnown(position: Shown, rulesOut: boolean, asked?: number): Known {
  const ruledOut = rulesOut ? ruledOutCells(position) : [];
  return knownOf(position, asked !== undefined && ruledOut[asked] ? [] : ruledOut);
}

/** The easiest proof of the one cell, or of any that meets the goal. */
export function provedAdvice(
  position: Shown,
  about: number | Goal,
  rulesOut: boolean,
): (Advice & { kind: 'proved' }) | null {
  const isCell = typeof about === 'number';
  const start = shownKnown(position, rulesOut, isCell ? about : undefined);
  const proof = proofOf(position, isCell ? (cell): boolean => cell === about : about, start);
  if (!proof) return null;
  const { cell, isMine } = conclusionOf(proof);
  return { kind: 'proved', cell, chance: Number(isMine), steps: argumentsOf(position, start, proof) };
}

/** The search for any mine may come by a shorter way than the search for this one. */
export function provedMine(
  position: Shown,
  cell: number,
  rulesOut: boolean,
): (Advice & { kind: 'proved' }) | null {
  const easiest = provedAdvice(position, ANY_MINE, rulesOut);
  return easiest?.cell === cell ? easiest : provedAdvice(position, cell, rulesOut);
}
