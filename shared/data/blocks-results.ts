import type { BlocksState, Mode } from '../blocks/state.ts';
import type { BlocksResult, Scores } from './scores.ts';

const RESULTS_KEPT = 10;

export function ranked(results: readonly BlocksResult[], mode: Mode, most = RESULTS_KEPT): BlocksResult[] {
  return results
    .toSorted((a, b) => (mode === 'sprint' ? a.result - b.result : b.result - a.result))
    .slice(0, most);
}

/**
 * The change that lists a game; null if it earns no place or has one. A Sprint's result is its time, once it is
 * finished. The others' is their score, however they end.
 */
export function withBlocksResult(
  scores: Scores,
  { mode, seed, time, score, ending }: BlocksState,
  at: number,
): Partial<Scores> | null {
  const before = scores.blocksResults[mode];
  const result = mode === 'sprint' ? time : score;
  // A game that was put aside and taken up again may have a place already.
  const isListed = before.some((listed) => listed.id === seed && listed.result >= result);
  if ((mode === 'sprint' ? ending !== 'finished' : score === 0) || isListed) return null;
  const after = ranked([...before.filter(({ id }) => id !== seed), { id: seed, result, at }], mode);
  if (!after.some(({ id }) => id === seed)) return null;
  return {
    blocks: { ...scores.blocks, [mode]: after[0].result },
    blocksResults: { ...scores.blocksResults, [mode]: after },
  };
}
