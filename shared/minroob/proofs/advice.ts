import {
  cluesCounting,
  type Known,
  knownOf,
  type Remainder,
  remainderOf,
  ruledOutCells,
  type Shown,
} from '../clues/clues.ts';
import type { Argument } from './argument.ts';
import { argumentsOf } from './argument.ts';
import { conclusionOf, type Goal, proofOf } from './proof.ts';

/** A move as looking ahead sees it. */
export interface Prospect {
  readonly cell: number;
  readonly chance: number;
  /** The chance that it leaves the other player a certain mine or a flood. */
  readonly giveaway: number;
  readonly winChance: number;
}

/** What can be said of one cell, and why. */
export type Advice = { readonly cell: number; readonly chance: number } & (
  | { readonly kind: 'proved'; readonly steps: readonly Argument[] }
  /** Certain by counting every layout, with no short proof. */
  | { readonly kind: 'counted' }
  | {
      readonly kind: 'chance';
      readonly isExact: boolean;
      readonly isLikeliest: boolean;
      /** The numbers beside it that promise most. */
      readonly numbers: readonly Remainder[];
    }
  | { readonly kind: 'shrewd'; readonly own: Prospect; readonly likeliest: Prospect }
);

/** What the player has been shown. With `rulesOut` that includes the ruled-out cells, all but `asked`. */
function shownKnown(view: Shown, rulesOut: boolean, asked?: number): Known {
  const ruledOut = rulesOut ? ruledOutCells(view) : [];
  return knownOf(view, asked !== undefined && ruledOut[asked] ? [] : ruledOut);
}

/** The easiest proof of the one cell, or of any that meets the goal. */
export function provedAdvice(view: Shown, about: number | Goal, rulesOut: boolean): Advice | null {
  const isCell = typeof about === 'number';
  const start = shownKnown(view, rulesOut, isCell ? about : undefined);
  const proof = proofOf(view, isCell ? (cell): boolean => cell === about : about, start);
  if (!proof) return null;
  const { cell, isMine } = conclusionOf(proof);
  return { kind: 'proved', cell, chance: Number(isMine), steps: argumentsOf(view, start, proof) };
}

const MOST_NUMBERS_TOLD = 2;

export function numbersBeside(view: Shown, cell: number, rulesOut: boolean): Remainder[] {
  const known = shownKnown(view, rulesOut);
  const promise = ({ needs, possible }: Remainder): number => needs / possible.length;
  return cluesCounting(view, cell)
    .filter(({ count }) => count > 0)
    .map((clue) => remainderOf(clue, known))
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, MOST_NUMBERS_TOLD);
}
