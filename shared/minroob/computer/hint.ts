import type { Result } from '../../result.ts';
import { succeed } from '../../result.ts';
import { isMistake, SAME_LOSS } from '../match/verdict.ts';
import type { Analysis, Effort } from '../odds/odds.ts';
import { analyse } from '../odds/odds.ts';
import type { PublicPosition } from '../position/types.ts';
import type { Advice } from '../proofs/advice.ts';
import { provedAdvice } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import { type Appraisal, appraise, lossOf } from './appraisal.ts';
import { likeliestCells } from './choose-move.ts';
import { certainMines } from './model-input.ts';
import { compareMoves } from './move-comparison.ts';
import { isDirect, oddsCauseOf } from './odds-cause.ts';
import { unopenedCells } from './picking.ts';
import { gradeOf, MOST_LOSS } from './review.ts';

/** Of cells that are equally likely, so many are judged. */
const MOST_TRIED = 3;
/** So many of the next likeliest are tried for a reason that can be shown. */
const MOST_RIVALS = 6;

export function adviceOn(
  position: PublicPosition,
  analysis: Analysis,
  cell: number,
  rulesOut: boolean,
): Advice {
  const { chances, isExact } = analysis;
  const chance = chances[cell] as number;
  const proved = (!isExact || chance % 1 === 0) && provedAdvice(position, cell, rulesOut);
  if (proved) return proved;
  if (chance % 1 === 0) return { kind: 'counted', cell, chance };
  const isLikeliest = likeliestCells(position, analysis).includes(cell);
  return {
    kind: 'chance',
    cell,
    chance,
    isExact,
    isLikeliest,
    cause: oddsCauseOf(position, analysis, cell, rulesOut),
  };
}

function isShowable(advice: Advice): boolean {
  return (
    advice.kind !== 'chance' ||
    advice.cause.kind === 'untouched' ||
    (advice.cause.kind === 'numbers' && isDirect(advice.cause.steps))
  );
}

/** A guess that is as good as `cell`, and whose odds a few numbers explain. */
function showableRival(
  position: PublicPosition,
  appraisal: Appraisal,
  cell: number,
  rulesOut: boolean,
): Advice | null {
  const { analysis } = appraisal;
  const chanceOf = (each: number): number => analysis.chances[each] as number;
  const mostLoss = Math.min(lossOf(appraisal, cell) + SAME_LOSS, MOST_LOSS.good);
  const rivals = unopenedCells(position).filter(
    (each) => each !== cell && chanceOf(each) > chanceOf(cell) / 2,
  );
  for (const rival of rivals.sort((a, b) => chanceOf(b) - chanceOf(a)).slice(0, MOST_RIVALS)) {
    const advice = adviceOn(position, analysis, rival, rulesOut);
    if (isShowable(advice) && lossOf(appraisal, rival) <= mostLoss) return advice;
  }
  return null;
}

/** The plainest move that the review finds no mistake. With `rulesOut` a proof takes the ruled-out cells as seen. */
export function hintFor(position: PublicPosition, rulesOut: boolean): Result<Advice> {
  const appraised = appraise(position);
  if (!appraised.ok) return appraised;
  const { analysis, best } = appraised.value;
  const isSound = (cell: number): boolean => !isMistake(gradeOf(appraised.value, cell));
  const mayHaveProof = !analysis.isExact || certainMines(analysis).length > 0;
  const proved = mayHaveProof && provedAdvice(position, ANY_MINE, rulesOut);
  if (proved && isSound(proved.cell)) return succeed(proved);
  const likeliest = likeliestCells(position, analysis);
  const plain = likeliest.includes(best) ? best : likeliest.slice(0, MOST_TRIED).find(isSound);
  if (plain === undefined)
    return succeed(compareMoves(position, appraised.value, likeliest[0], best, rulesOut));
  const advice = adviceOn(position, analysis, plain, rulesOut);
  return succeed(
    isShowable(advice) ? advice : (showableRival(position, appraised.value, plain, rulesOut) ?? advice),
  );
}

/** Why an unopened cell has its odds. */
export function reasonFor(
  position: PublicPosition,
  cell: number,
  rulesOut: boolean,
  effort: Effort,
): Result<Advice> {
  const analysis = analyse(position, { ...effort, isPatient: true });
  return analysis.ok ? succeed(adviceOn(position, analysis.value, cell, rulesOut)) : analysis;
}

/** Why a review prefers one cell to the one that was played. */
export function whyBetter(
  position: PublicPosition,
  played: number,
  better: number,
  rulesOut: boolean,
): Result<Advice> {
  const appraised = appraise(position);
  return appraised.ok
    ? succeed(compareMoves(position, appraised.value, played, better, rulesOut))
    : appraised;
}
