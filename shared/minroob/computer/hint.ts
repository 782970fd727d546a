import type { Result } from '../../result.ts';
import { succeed } from '../../result.ts';
import { isMistake } from '../match/verdict.ts';
import type { Analysis, Effort } from '../odds/odds.ts';
import { analyse } from '../odds/odds.ts';
import type { PublicView } from '../position/types.ts';
import type { Advice } from '../proofs/advice.ts';
import { provedAdvice } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import { appraise } from './appraisal.ts';
import { likeliestCells } from './choose-move.ts';
import { certainMines } from './model-input.ts';
import { compareMoves } from './move-comparison.ts';
import { oddsCauseOf } from './odds-cause.ts';
import { gradeOf } from './review.ts';

/** Of cells that are equally likely, so many are judged. */
const MOST_TRIED = 3;

function adviceOn(view: PublicView, analysis: Analysis, cell: number, rulesOut: boolean): Advice {
  const { chances, isExact } = analysis;
  const chance = chances[cell] as number;
  const proved = (!isExact || chance % 1 === 0) && provedAdvice(view, cell, rulesOut);
  if (proved) return proved;
  if (chance % 1 === 0) return { kind: 'counted', cell, chance };
  const isLikeliest = likeliestCells(view, analysis).includes(cell);
  return {
    kind: 'chance',
    cell,
    chance,
    isExact,
    isLikeliest,
    cause: oddsCauseOf(view, analysis, cell, rulesOut),
  };
}

/** The plainest move that the review finds no mistake. With `rulesOut` a proof takes the ruled-out cells as seen. */
export function hintFor(view: PublicView, rulesOut: boolean): Result<Advice> {
  const appraised = appraise(view);
  if (!appraised.ok) return appraised;
  const { analysis, best } = appraised.value;
  const isSound = (cell: number): boolean => !isMistake(gradeOf(appraised.value, cell));
  const mayHaveProof = !analysis.isExact || certainMines(analysis).length > 0;
  const proved = mayHaveProof && provedAdvice(view, ANY_MINE, rulesOut);
  if (proved && isSound(proved.cell)) return succeed(proved);
  const likeliest = likeliestCells(view, analysis);
  const plain = likeliest.includes(best) ? best : likeliest.slice(0, MOST_TRIED).find(isSound);
  return succeed(
    plain === undefined
      ? compareMoves(view, appraised.value, likeliest[0], best, rulesOut)
      : adviceOn(view, analysis, plain, rulesOut),
  );
}

/** Why an unopened cell has its odds. */
export function reasonFor(view: PublicView, cell: number, rulesOut: boolean, effort: Effort): Result<Advice> {
  const analysis = analyse(view, effort);
  return analysis.ok ? succeed(adviceOn(view, analysis.value, cell, rulesOut)) : analysis;
}

/** Why a review prefers one cell to the one that was played. */
export function whyBetter(
  view: PublicView,
  played: number,
  better: number,
  rulesOut: boolean,
): Result<Advice> {
  const appraised = appraise(view);
  return appraised.ok ? succeed(compareMoves(view, appraised.value, played, better, rulesOut)) : appraised;
}
