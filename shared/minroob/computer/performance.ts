import { clamp } from '../../values.ts';
import type { Verdict, Verdicts } from '../match/verdict.ts';
import { isMistake } from '../match/verdict.ts';
import type { Outcome, Player } from '../position/types.ts';
import { DRAW } from '../position/types.ts';
import type { Step } from '../rules/line.ts';
import { isFind } from '../rules/line.ts';
import { stakeAt } from './appraisal.ts';
import { MOST_LOSS } from './review.ts';

// What the verdicts of a game add up to: how well each player chose, and how lucky they were.

/** In an even game, a move that gives up this much scores 1/e. */
const LOSS_SCALE = 0.06;
/** What a move counts for, beside one in an even game, when the result is beyond doubt. */
const LEAST_STAKE = 0.01;
/** Fewer real choices say too little about a player. */
export const FEWEST_CHOICES = 3;
/** In winning chance. A smaller lead in play or in luck is called even. */
const NOTABLE = { skill: 0.05, luck: 0.15 };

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

export interface GameSummary {
  /** Null where it was about even. */
  readonly better: Player | null;
  readonly luckier: Player | null;
  /** The move that did most for the result, and whether that was by its choice, by a mine or by a safe cell. */
  readonly turn: {
    readonly move: number;
    readonly by: 'mistake' | 'find' | 'costlyFind' | 'miss' | 'luckyMiss';
  } | null;
}

/**
 * Each change of the winning chance is what the move gave up, or else luck. `outcome` is null for a game that was
 * resigned, since no move led to that result.
 */
export function summaryOf(
  steps: readonly Step[],
  verdicts: readonly Verdict[],
  outcome: Outcome | null,
): GameSummary {
  const result = outcome === null ? null : outcome === DRAW ? 0.5 : 2 - outcome;
  // All in player 1's favour.
  const moves = verdicts.map(({ winChance, loss }, move) => {
    const skill = steps[move].player === 1 ? -loss : loss;
    const swing = (verdicts[move + 1]?.winChance ?? result ?? winChance + skill) - winChance;
    return { move, skill, swing, luck: swing - skill };
  });
  function leaderIn(part: keyof typeof NOTABLE): Player | null {
    const lead = sumOf(moves, (each) => each[part]);
    return Math.abs(lead) < NOTABLE[part] ? null : lead > 0 ? 1 : 2;
  }
  const side = Math.sign(sumOf(moves, ({ swing }) => swing)) || 1;
  const [{ move, skill, swing }] = moves.toSorted((a, b) => side * (b.swing - a.swing));
  const isGain = (steps[move].player === 1) === side > 0;
  const byLuck = isFind(steps[move]) ? (isGain ? 'find' : 'costlyFind') : isGain ? 'luckyMiss' : 'miss';
  const by = skill / swing >= 0.5 && isMistake(verdicts[move]) ? 'mistake' : byLuck;
  return {
    better: leaderIn('skill'),
    luckier: leaderIn('luck'),
    turn: side * swing < NOTABLE.skill ? null : { move, by },
  };
}
