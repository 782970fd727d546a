import { type Result, succeed } from '../../result.ts';
import type { Level } from '../match/levels.ts';
import { type Analysis, analyse, type Effort } from '../odds/odds.ts';
import type { PublicView } from '../position/types.ts';
import { weighMoves } from './expert.ts';
import { anyOf, highest, unopenedCells } from './picking.ts';
import { SIMPLE_PLAYERS } from './simple-players.ts';

/** Leaves a little of the budget for finishing the step under way. */
const THINKING_SHARE = 0.92;

export function deadlineOf({ clock, budgetMs }: Effort): number {
  return clock() + budgetMs * THINKING_SHARE;
}

export function likeliestCells(view: PublicView, { chances }: Analysis): number[] {
  return highest(unopenedCells(view), (cell) => chances[cell] as number);
}

/** The move of a level, given the odds. Like everything here, it sees only the public view. */
export function moveFrom(
  view: PublicView,
  level: Level,
  analysis: Analysis,
  effort: Effort,
  until: number,
): number {
  if (level !== 'hard' && level !== 'expert') return SIMPLE_PLAYERS[level](view, effort.random);
  const likeliest = anyOf(likeliestCells(view, analysis), effort.random);
  // A certain mine gives nothing away, and leaving it cannot change who gets the odd one.
  if (level === 'hard' || analysis.chances[likeliest] === 1) return likeliest;
  return weighMoves(view, analysis, effort, until)?.[0].cell ?? likeliest;
}

/** The move of a level in a game that is not over. */
export function chooseMove(view: PublicView, level: Level, effort: Effort): Result<number> {
  if (level !== 'hard' && level !== 'expert') return succeed(SIMPLE_PLAYERS[level](view, effort.random));
  const until = deadlineOf(effort);
  const analysis = analyse(view, effort);
  return analysis.ok ? succeed(moveFrom(view, level, analysis.value, effort, until)) : analysis;
}
