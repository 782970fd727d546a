import { type Result, succeed } from '../../result.ts';
import type { Level } from '../match/levels.ts';
import { type Analysis, analyse, type Effort } from '../odds/odds.ts';
import type { PublicPosition } from '../position/types.ts';
import { weighMoves } from './expert.ts';
import { anyOf, highest, unopenedCells } from './picking.ts';
import { sharpMove } from './sharp-player.ts';
import { SIMPLE_PLAYERS } from './simple-players.ts';

/** The levels that think as people do. */
const HUMAN_PLAYERS = { ...SIMPLE_PLAYERS, sharp: sharpMove };

/** Leaves a little of the budget for finishing the step under way. */
const THINKING_SHARE = 0.92;

export function deadlineOf({ clock, budgetMs }: Effort): number {
  return clock() + budgetMs * THINKING_SHARE;
}

export function likeliestCells(position: PublicPosition, { chances }: Analysis): number[] {
  return highest(unopenedCells(position), (cell) => chances[cell] as number);
}

/** The move of a level, given the odds. Like everything here, it sees only the public view. */
export function moveFrom(
  position: PublicPosition,
  level: Level,
  analysis: Analysis,
  effort: Effort,
  until: number,
): number {
  if (level !== 'hard' && level !== 'expert') return HUMAN_PLAYERS[level](position, effort.random);
  const likeliest = anyOf(likeliestCells(position, analysis), effort.random);
  // A certain mine gives nothing away, and leaving it cannot change who gets the odd one.
  if (level === 'hard' || analysis.chances[likeliest] === 1) return likeliest;
  return weighMoves(position, analysis, effort, until)?.[0].cell ?? likeliest;
}

/** The move of a level in a game that is not over. */
export function chooseMove(position: PublicPosition, level: Level, effort: Effort): Result<number> {
  if (level !== 'hard' && level !== 'expert') return succeed(HUMAN_PLAYERS[level](position, effort.random));
  const until = deadlineOf(effort);
  const analysis = analyse(position, effort);
  return analysis.ok ? succeed(moveFrom(position, level, analysis.value, effort, until)) : analysis;
}
