import { type Result, succeed } from '../../result.ts';
import { clamp } from '../../values.ts';
import type { Grade, Verdict } from '../match/verdict.ts';
import { GRADES } from '../match/verdict.ts';
import type { Player, PublicView } from '../position/types.ts';
import { isFind, type Step } from '../rules/line.ts';
import { appraise } from './appraisal.ts';
import { certainMines } from './model-input.ts';

/** The most winning chance that a move of each grade may give up. */
const MOST_LOSS: Readonly<Record<Grade, number>> = { best: 0.005, good: 0.03, inaccuracy: 0.1, blunder: 1 };
const PARTS = 10_000;
/** In an even game, a move that gives up this much scores 1/e. */
const LOSS_SCALE = 0.06;
/** What a move counts for, beside one in an even game, when the result is beyond doubt. */
const LEAST_STAKE = 0.01;

function rounded(share: number, isProved: boolean): number {
  const margin = isProved && (share === 0 || share === 1) ? 0 : 1;
  return clamp(Math.round(share * PARTS), margin, PARTS - margin) / PARTS;
}

/** How much a move can matter at a winning chance: 1 in an even game, 0 in a decided one. */
function stakeAt(chance: number): number {
  return 4 * chance * (1 - chance);
}

/** Grades opening the unopened `cell`. Every cell of a view is measured on the same layouts, against the same best move. */
export function judge(view: PublicView, cell: number): Result<Verdict> {
  const appraisal = appraise(view);
  if (!appraisal.ok) return appraisal;
  const { analysis, best, chanceAfter, noise, isProof } = appraisal.value;
  const chanceOf = (each: number): number => rounded(analysis.chances[each] as number, true);
  const certain = certainMines(analysis);
  const isCertain = certain.includes(cell);
  const missedCertain = certain.length > 0 && !isCertain;
  const before = chanceAfter(best);
  const gap = isCertain ? 0 : before - chanceAfter(cell) - noise * Math.sqrt(Math.max(stakeAt(before), 0));
  const loss = Math.round(clamp(gap, 0, 1) * PARTS) / PARTS;
  const grades = GRADES.slice(missedCertain ? GRADES.indexOf('inaccuracy') : 0);
  const grade = grades.find((each) => loss <= MOST_LOSS[each]) as Grade;
  const better = missedCertain ? certain[0] : best;
  return succeed({
    grade,
    loss,
    winChance: rounded(view.turn === 1 ? before : 1 - before, isProof),
    chance: chanceOf(cell),
    better: grade === 'best' ? null : { cell: better, chance: chanceOf(better) },
    missedCertain,
    isExact: analysis.isExact,
  });
}

export interface Performance {
  /** From 0 to 1; null without a judged move. */
  readonly accuracy: number | null;
  readonly found: number;
  /** The mines that the same moves find on average. */
  readonly expected: number;
}

/** A move counts by what was at stake, or a player who is soon lost would be perfect from then on. */
function markOf(
  player: Player,
  { winChance, loss, missedCertain }: Verdict,
): { stake: number; score: number } {
  const before = player === 1 ? winChance : 1 - winChance;
  const stake = Math.max(stakeAt(clamp(0.5, before - loss, before)), LEAST_STAKE);
  const least = missedCertain ? MOST_LOSS.good : 0;
  return { stake, score: Math.exp(-Math.max(loss / stake, least) / LOSS_SCALE) };
}

/** Over the player's moves that have a verdict so far. */
export function performanceOf(
  player: Player,
  steps: readonly Step[],
  verdicts: readonly (Verdict | null | undefined)[],
): Performance {
  const own = steps.flatMap((step, move) => {
    const verdict = verdicts[move];
    if (!verdict || step.player !== player) return [];
    return [{ ...markOf(player, verdict), chance: verdict.chance, found: Number(isFind(step)) }];
  });
  const sum = (of: (move: (typeof own)[number]) => number): number =>
    own.reduce((total, move) => total + of(move), 0);
  return {
    accuracy: own.length === 0 ? null : sum(({ stake, score }) => stake * score) / sum(({ stake }) => stake),
    found: sum(({ found }) => found),
    expected: sum(({ chance }) => chance),
  };
}
