import { type ModelInput, type Moment, settledChance, termsOf } from '#shared/minroob/computer/win-model.ts';
import type { Random } from '#shared/random.ts';
import type { Example } from './regression.ts';
import type { ScoredTurn } from './self-play.ts';

export function resultOf(lastLead: number): number {
  return (Math.sign(lastLead) + 1) / 2;
}

function modelInputAt(moment: Moment, turn: ScoredTurn, last: ScoredTurn | undefined): ModelInput | null {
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
    const input = modelInputAt(moment, turn, turns[at - 1]);
    if (!input) return [];
    return [0, 1 + random.below(3), -1 - random.below(3)]
      .filter((handicap) => settledChance(turn.lead + handicap, turn.left) === null)
      .map((handicap) => ({
        terms: termsOf({ ...input, lead: turn.lead + handicap }),
        result: resultOf(turn.lastLead + handicap),
      }));
  });
}
