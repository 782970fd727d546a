// Which positions make an exercise: the answer must be clear, and its reason must take few steps. The cheap tests come first.

import { TOTAL } from '../minroob/clues/clue-id.ts';
import { type Remainder, remaindersOf, UNDECIDED } from '../minroob/clues/clues.ts';
import { type Appraisal, appraise, lossOf } from '../minroob/computer/appraisal.ts';
import { likeliestCells } from '../minroob/computer/choose-move.ts';
import { certainMines } from '../minroob/computer/model-input.ts';
import { compareMoves, outcomesOf } from '../minroob/computer/move-comparison.ts';
import { oddsCauseOf } from '../minroob/computer/odds-cause.ts';
import { unopenedCells } from '../minroob/computer/picking.ts';
import { MOST_LOSS } from '../minroob/computer/review.ts';
import type { Skill } from '../minroob/match/verdict.ts';
import { analyseWithFixedWork } from '../minroob/odds/fixed-work.ts';
import type { Analysis } from '../minroob/odds/odds.ts';
import type { PublicPosition } from '../minroob/position/types.ts';
import {
  type MoveComparison,
  type MoveReason,
  type OddsStep,
  provedAdvice,
  shownKnown,
} from '../minroob/proofs/advice.ts';
import type { Argument } from '../minroob/proofs/argument.ts';
import { ANY_MINE } from '../minroob/proofs/proof.ts';
import { chanceOfOutcome, hasOddMine, isPair, tellsNothing } from '../minroob/proofs/prospect.ts';
import { seededRandom } from '../random.ts';

export interface Sifted {
  /** All the cells that count as right. */
  readonly answers: readonly number[];
  /** About how many cells and numbers have to be held in mind. */
  readonly effort: number;
}

const MOST_STEPS = 2;
/** No move's loss may lie between a good move's and this, or right and wrong would hang on the judge's noise. */
const CLEAR_LOSS = 0.04;
const BET = { lead: 0.08, mostAnswers: 3, mostMiss: 0.05, leastLift: 0.08, leastStep: 0.04, mostCells: 13 };
const RESTRAINT = {
  mostOpen: 26,
  leastLoss: 0.06,
  leastRisk: 0.3,
  leastGap: 0.35,
  mostUnshown: 0.05,
  mostRightShare: 0.4,
};

/** One of these must say why any move is wrong. A bet as likely as the best needs a short proof too. */
const TOLD_REASONS: readonly MoveReason[] = ['likelier', 'gives-less', 'odd-mine'];

function effortOf(numbers: readonly Remainder[]): number {
  return new Set(numbers.flatMap(({ possible }) => possible)).size + 2 * numbers.length;
}

/** Few, and each one a plain comparison of numbers on the board. */
export function isShort(steps: readonly Argument[], most = MOST_STEPS): boolean {
  const isPlain = ({ numbers, squeeze }: Argument): boolean =>
    (numbers.length === 1 || squeeze !== null) && numbers.every(({ id }) => id !== TOTAL);
  return steps.length > 0 && steps.length <= most && steps.every(isPlain);
}

function undecidedCount(position: PublicPosition): number {
  return shownKnown(position, true).filter((known) => known === UNDECIDED).length;
}

/** Every number that still needs a mine is a place to look. */
function searchEffortOf(position: PublicPosition): number {
  return remaindersOf(position).filter(({ needs }) => needs > 0).length;
}

/** Null as soon as a cell is neither clearly right nor clearly wrong, or there are more than `most`. */
function rightMoves(position: PublicPosition, appraisal: Appraisal, most: number): number[] | null {
  const chanceOf = (cell: number): number => appraisal.analysis.chances[cell] as number;
  const right: number[] = [];
  for (const cell of unopenedCells(position).sort((a, b) => chanceOf(b) - chanceOf(a))) {
    const loss = lossOf(appraisal, cell);
    if (loss <= MOST_LOSS.good) right.push(cell);
    else if (loss < CLEAR_LOSS) return null;
    if (right.length > most) return null;
  }
  return right.sort((a, b) => a - b);
}

function siftMine(position: PublicPosition, analysis: Analysis): Sifted | null {
  const answers = certainMines(analysis);
  const steps = (answers.length > 0 && provedAdvice(position, ANY_MINE, true)?.steps) || [];
  const numbers = steps.flatMap((step) => step.numbers);
  const count = new Set(numbers.map(({ id }) => id)).size;
  // Among few cells, a guess would find it.
  if (!isShort(steps) || count < 2 || count > 3 || 3 * answers.length > undecidedCount(position)) return null;
  // Two numbers summed against a third are too much to follow.
  if (steps.some((step) => step.numbers.length > 2)) return null;
  return { answers, effort: effortOf(numbers) + searchEffortOf(position) };
}

/** Each number lifts the cell notably and in the same plain way, and the letters tell the best cells from the rest. */
function isPlainBet(steps: readonly OddsStep[], best: readonly number[]): boolean {
  const [first, ...others] = steps;
  const { possible } = first.number;
  const lettersOf = (cell: number): string => `${steps.map(({ number }) => number.possible.includes(cell))}`;
  const isTelling = ({ number, chance, effect }: OddsStep, at: number): boolean =>
    (effect === 'servesBoth' || effect === 'caps') &&
    effect === others[0].effect &&
    number.possible.length <= BET.mostCells &&
    chance - steps[at].chance >= BET.leastStep &&
    possible.some((cell) => !number.possible.includes(cell));
  return (
    others.length > 0 &&
    others.every(isTelling) &&
    possible.every((cell) => best.includes(cell) || lettersOf(cell) !== lettersOf(best[0]))
  );
}

function siftBet(position: PublicPosition, analysis: Analysis): Sifted | null {
  const chanceOf = (cell: number): number => analysis.chances[cell] as number;
  const ranked = unopenedCells(position).sort((a, b) => chanceOf(b) - chanceOf(a));
  const top = likeliestCells(position, analysis);
  const best = chanceOf(top[0]);
  if (best === 1 || top.length > BET.mostAnswers || !(best - chanceOf(ranked[top.length]) >= BET.lead))
    return null;
  const cause = oddsCauseOf(position, analysis, top[0], true);
  if (cause.kind !== 'numbers' || !isPlainBet(cause.steps, top)) return null;
  // A player starts from the fullest ring, and so must the reason.
  const isFuller = ({ needs, possible }: Remainder): boolean =>
    possible.includes(top[0]) && needs / possible.length > cause.steps[0].chance + BET.leastStep;
  if (remaindersOf(position, shownKnown(position, true)).some(isFuller)) return null;
  const chances = cause.steps.map(({ chance }) => chance);
  const last = chances[chances.length - 1];
  if (last - chances[0] < BET.leastLift || Math.abs(last - best) > BET.mostMiss) return null;
  const appraised = appraise(position);
  const answers = appraised.ok ? rightMoves(position, appraised.value, top.length) : null;
  if (`${answers}` !== `${top}`) return null;
  return {
    answers: top,
    effort: effortOf(cause.steps.map(({ number }) => number)) + searchEffortOf(position),
  };
}

/** Whether a comparison plays out a likely giveaway in few steps, which outweighs the odds and which the better move plainly avoids. */
export function showsGiveaway({ worse, better, figures, risk, steps }: MoveComparison): boolean {
  const gap = figures.worse - figures.better;
  return (
    risk !== null &&
    risk.chance >= RESTRAINT.leastRisk &&
    isShort(steps) &&
    (tellsNothing(better) || chanceOfOutcome(better, isPair) >= RESTRAINT.leastRisk) &&
    chanceOfOutcome(worse, ({ face }) => face === 0) < RESTRAINT.mostUnshown &&
    gap >= Math.max(RESTRAINT.leastGap, worse.chance - better.chance)
  );
}

function siftRestraint(position: PublicPosition, analysis: Analysis): Sifted | null {
  const top = likeliestCells(position, analysis);
  const open = undecidedCount(position);
  if (analysis.chances[top[0]] === 1 || open > RESTRAINT.mostOpen) return null;
  const outcomes = outcomesOf(position, analysis, top[0]);
  if (!outcomes?.some((outcome) => hasOddMine(outcome) && outcome.chance >= RESTRAINT.leastRisk)) return null;
  const appraised = appraise(position);
  if (!appraised.ok || top.some((cell) => lossOf(appraised.value, cell) < RESTRAINT.leastLoss)) return null;
  const comparison = compareMoves(position, appraised.value, top[0], appraised.value.best, true);
  const most = Math.max(RESTRAINT.mostRightShare * open, unopenedCells(position).length - open);
  const answers = showsGiveaway(comparison) && rightMoves(position, appraised.value, most);
  if (!answers) return null;
  const isTold = (cell: number): boolean => {
    const { reason, worse, steps, risk } = compareMoves(
      position,
      appraised.value,
      cell,
      comparison.cell,
      true,
    );
    const isRival = worse.chance >= comparison.chance && worse.chance > 0;
    return isRival ? isShort(steps) || risk?.face === 0 : TOLD_REASONS.includes(reason);
  };
  if (!unopenedCells(position).every((cell) => answers.includes(cell) || isTold(cell))) return null;
  // Waiting is the easiest way out to think of.
  const mayWait = answers.some((cell) => analysis.chances[cell] === 0);
  return {
    answers,
    effort: open + searchEffortOf(position) + 3 * comparison.steps.length + (mayWait ? 0 : 6),
  };
}

const SIFTERS = { mine: siftMine, bet: siftBet, restraint: siftRestraint };

export function sift(position: PublicPosition, skill: Skill): Sifted | null {
  const analysis = analyseWithFixedWork(position, seededRandom(''));
  return analysis.ok && analysis.value.isExact ? SIFTERS[skill](position, analysis.value) : null;
}
