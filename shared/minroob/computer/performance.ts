import { clamp } from '../../values.ts';
import type { Verdict, Verdicts } from '../match/verdict.ts';
import { isMistake } from '../match/verdict.ts';
import type { PerPlayer, Player } from '../position/types.ts';
import { PLAYERS } from '../position/types.ts';
import type { Line, Step } from '../rules/line.ts';
import { isFind, outcomeOfLine } from '../rules/line.ts';
import { stakeAt } from './appraisal.ts';
import { MOST_LOSS } from './review.ts';

// What the verdicts of a game add up to: how well each player chose, and how lucky they were.

/** In an even game, a move that gives up this much scores 1/e. */
const LOSS_SCALE = 0.06;
/** What a move counts for, beside one in an even game, when the result is beyond doubt. */
const LEAST_STAKE = 0.01;
/** Fewer real choices say too little about a player. */
export const FEWEST_CHOICES = 3;
/** A smaller lead in accuracy or in luck is called even, and a smaller change of the winning chance turns no game. */
const NOTABLE = { accuracyPoints: 5, mines: 1, swing: 0.1 };
const FEWEST_MOVES_TO_TURN = 6;
const NEARLY_WON = 0.8;

export interface Performance {
  /** From 0 to 1, over the real choices. With none it is a half, and it takes `FEWEST_CHOICES` to reach 1. */
  readonly accuracy: number;
  readonly choices: number;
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

function sumOf<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

/** Over the player's moves that have a verdict so far. */
export function performanceOf(player: Player, steps: readonly Step[], verdicts: Verdicts): Performance {
  const own = steps.flatMap((step, move) => {
    const verdict = verdicts[move];
    return verdict && step.player === player ? [{ step, verdict }] : [];
  });
  const marks = own.filter(({ verdict }) => verdict.hadChoice).map(({ verdict }) => markOf(player, verdict));
  const mean = sumOf(marks, ({ stake, score }) => stake * score) / (sumOf(marks, ({ stake }) => stake) || 1);
  const known = Math.min(marks.length / FEWEST_CHOICES, 1);
  return {
    accuracy: marks.length === 0 ? 0.5 : Math.min(mean, (1 + known) / 2),
    choices: marks.length,
    found: sumOf(own, ({ step }) => Number(isFind(step))),
    expected: sumOf(own, ({ verdict }) => verdict.chance),
  };
}

/** To a tenth, as it is shown: the mines found beyond those expected. */
export function luckOf({ found, expected }: Performance): number {
  return Math.round(10 * (found - expected)) / 10;
}

export interface TurningPoint {
  readonly move: number;
  /** By its choice, by a mine or by a safe cell. */
  readonly by: 'mistake' | 'find' | 'costlyFind' | 'miss' | 'luckyMiss';
}

export interface GameSummary {
  readonly performances: PerPlayer<Performance>;
  /** Each player has an accuracy. */
  readonly isComparable: boolean;
  /** By accuracy and by luck. Null where it was about even. */
  readonly better: Player | null;
  readonly luckier: Player | null;
  readonly turn: TurningPoint | null;
}

/** The move that did most for the winner. A game that was given up early, or while it was open, has none. */
function turningPointOf(line: Line, verdicts: readonly Verdict[]): TurningPoint | null {
  const [{ steps, ending }, winner] = [line, outcomeOfLine(line)];
  if (!winner || steps.length === 0) return null;
  const chances = verdicts.map(({ winChance }) => (winner === 1 ? winChance : 1 - winChance));
  const isResigned = ending?.reason === 'resigned';
  const isWinners = (move: number): boolean => steps[move].player === winner;
  const last = steps.length - 1;
  chances.push(isResigned ? chances[last] + (isWinners(last) ? -1 : 1) * verdicts[last].loss : 1);
  if (isResigned && (steps.length < FEWEST_MOVES_TO_TURN || chances[last + 1] < NEARLY_WON)) return null;
  const swings = steps.map((_, move) => chances[move + 1] - chances[move]);
  const move = swings.indexOf(Math.max(...swings));
  if (swings[move] < NOTABLE.swing) return null;
  if (!isWinners(move) && isMistake(verdicts[move]) && verdicts[move].loss >= swings[move] / 2)
    return { move, by: 'mistake' };
  const byLuck = isFind(steps[move]) ? (['costlyFind', 'find'] as const) : (['miss', 'luckyMiss'] as const);
  return { move, by: byLuck[Number(isWinners(move))] };
}

export function summaryOf(line: Line, verdicts: readonly Verdict[]): GameSummary {
  const [first, second] = PLAYERS.map((player) => performanceOf(player, line.steps, verdicts));
  const leaderBy = (lead: number, notable: number): Player | null =>
    Math.abs(lead) < notable ? null : lead > 0 ? 1 : 2;
  const isComparable = Math.min(first.choices, second.choices) >= FEWEST_CHOICES;
  const points = Math.round(100 * first.accuracy) - Math.round(100 * second.accuracy);
  return {
    performances: [first, second],
    isComparable,
    better: isComparable ? leaderBy(points, NOTABLE.accuracyPoints) : null,
    luckier: leaderBy(Math.round(10 * (luckOf(first) - luckOf(second))) / 10, NOTABLE.mines),
    turn: turningPointOf(line, verdicts),
  };
}
