import { type Known, knownOf, type Remainder, ruledOutCells, type Shown } from '../clues/clues.ts';
import type { Argument } from './argument.ts';
import { argumentsOf } from './argument.ts';
import { conclusionOf, type Goal, proofOf } from './proof.ts';
import type { CellOutcome, Prospect } from './prospect.ts';

/** The plainest thing that makes one move better than another. */
export type MoveReason = 'certain' | 'likelier' | 'gives-less' | 'odd-mine' | 'worse-guess' | 'none';

export interface MoveComparison {
  readonly worse: Prospect;
  readonly better: Prospect;
  readonly reason: MoveReason;
  /** The likeliest bad outcome of the worse move. */
  readonly risk: CellOutcome | null;
  /** Of a mine that the risk makes certain, or else of the better cell if that is certain. */
  readonly steps: readonly Argument[];
}

/** Why an uncertain cell has its odds. */
export type OddsCause =
  | { readonly kind: 'untouched'; readonly cells: readonly number[]; readonly mines: number }
  | {
      readonly kind: 'numbers';
      /** The first counts the cell. */
      readonly numbers: readonly Remainder[];
      /** The cell's odds by the first number alone, by the first two, and so on. */
      readonly chances: readonly number[];
      /** The last of those is near the true odds. */
      readonly isEnough: boolean;
    };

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
