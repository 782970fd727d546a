import type { Computer } from '#shared/minroob/match.ts';
import { DRAW, type Outcome } from '#shared/minroob/types.ts';
import { changeScores, useShell } from '../shell/shell-store.ts';

/** Counts a result against the computer. Returns false if there is none to count. */
export function recordResult(computer: Computer | null, outcome: Outcome | null): boolean {
  if (!computer || outcome === null) return false;
  const { level, seat } = computer;
  const all = useShell.getState().scores.againstComputer;
  const decided = outcome === seat ? 'lost' : 'won';
  const result = outcome === DRAW ? 'drawn' : decided;
  changeScores({ againstComputer: { ...all, [level]: { ...all[level], [result]: all[level][result] + 1 } } });
  return true;
}
