import type { Computer } from '#shared/minroob/match.ts';
import { DRAW, type Outcome } from '#shared/minroob/types.ts';
import { changeScores, useShell } from '../shell/shell-store.ts';

export function recordResult({ level, seat }: Computer, outcome: Outcome): void {
  const all = useShell.getState().scores.againstComputer;
  const decided = outcome === seat ? 'lost' : 'won';
  const result = outcome === DRAW ? 'drawn' : decided;
  changeScores({ againstComputer: { ...all, [level]: { ...all[level], [result]: all[level][result] + 1 } } });
}
