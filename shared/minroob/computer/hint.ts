import { type Result, succeed } from '../../result.ts';
import { type Analysis, analyse, type Effort } from '../odds/odds.ts';
import type { PublicView } from '../position/types.ts';
import type { Advice, Prospect } from '../proofs/advice.ts';
import { numbersBeside, provedAdvice } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import { deadlineOf, likeliestCells } from './choose-move.ts';
import { type Weighed, weighMoves } from './expert.ts';
import { giveawayOf } from './giveaway.ts';

/** A hint strays from the likeliest mine only for this much more chance of winning. */
export const CLEAR_GAIN = 0.03;

function adviceByOdds(view: PublicView, analysis: Analysis, cell: number, rulesOut: boolean): Advice {
  const chance = analysis.chances[cell] as number;
  if (chance % 1 === 0) return { kind: 'counted', cell, chance };
  const isLikeliest = likeliestCells(view, analysis).includes(cell);
  const { isExact } = analysis;
  return { kind: 'chance', cell, chance, isExact, isLikeliest, numbers: numbersBeside(view, cell, rulesOut) };
}

/** The move to make. With `rulesOut` a proof takes the ruled-out cells as seen. */
export function hintFor(view: PublicView, rulesOut: boolean, effort: Effort): Result<Advice> {
  const proved = provedAdvice(view, ANY_MINE, rulesOut);
  if (proved) return succeed(proved);
  const until = deadlineOf(effort);
  const analysed = analyse(view, effort);
  if (!analysed.ok) return analysed;
  const analysis = analysed.value;
  const likeliest = likeliestCells(view, analysis);
  const isGuess = analysis.chances[likeliest[0]] !== 1;
  const weighed = (isGuess && weighMoves(view, analysis, effort, until, [likeliest[0]])) || [];
  const obvious = weighed.find(({ cell }) => likeliest.includes(cell));
  if (!obvious || weighed[0].value - obvious.value < CLEAR_GAIN)
    return succeed(adviceByOdds(view, analysis, obvious?.cell ?? likeliest[0], rulesOut));

  const prospectOf = ({ cell, value }: Weighed): Prospect => ({
    cell,
    chance: analysis.chances[cell] as number,
    giveaway: giveawayOf(view, analysis, cell, effort),
    winChance: value,
  });
  const own = prospectOf(weighed[0]);
  return succeed({ kind: 'shrewd', cell: own.cell, chance: own.chance, own, likeliest: prospectOf(obvious) });
}

/** Why an unopened cell has its odds. */
export function reasonFor(view: PublicView, cell: number, rulesOut: boolean, effort: Effort): Result<Advice> {
  const analysis = analyse(view, effort);
  if (!analysis.ok) return analysis;
  const { chances, isExact } = analysis.value;
  const mayBeCertain = !isExact || (chances[cell] as number) % 1 === 0;
  return succeed(
    (mayBeCertain && provedAdvice(view, cell, rulesOut)) ||
      adviceByOdds(view, analysis.value, cell, rulesOut),
  );
}
