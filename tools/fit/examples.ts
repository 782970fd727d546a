import { type Moment, type Standing, settledChance, termsOf } from '#shared/minroob/computer/worth.ts';
import type { Random } from '#shared/random.ts';
import type { Example } from './regression.ts';
import type { ScoredTurn } from './self-play.ts';

export function resultOf(lastLead: number): number {
  return (Math.sign(lastLead) + 1) / 2;
}

function standingAt(moment: Moment, turn: ScoredTurn, last: ScoredTurn | undefined): Standing | null {
  if (moment === 'guess') return turn.certain === 0 ? turn : null;
  if (last?.shown !== moment) return null;
  // The look-ahead does not know how much a rare flood would leave, only what was unknown before it.
  return moment === 'flood' ? { ...turn, bits: last.bits } : turn;
}

/**
 * Hard would play on the same with any score, so each position also tells how other leads would have ended.
 * That covers the lopsided games and the draws that two equal players on an odd number of mines never reach.
 */
export function examplesOf(turns: readonly ScoredTurn[], moment: Moment, random: Random): Example[] {
  return turns.flatMap((turn, at) => {
    const standing = standingAt(moment, turn, turns[at - 1]);
    if (!standing) return [];
    return [0, 1 + random.below(3), -1 - random.below(3)]
      .filter((gift) => settledChance(turn.lead + gift, turn.left) === null)
      .map((gift) => ({
        terms: termsOf({ ...standing, lead: turn.lead + gift }),
        result: resultOf(turn.lastLead + gift),
      }));
  });
}
