import type { BlocksState, Mode } from '../blocks/state.ts';
import type { BlocksResult, Scores } from './scores.ts';

const RESULTS_KEPT = 10;

export function ranked(results: readonly BlocksResult[], mode: Mode): BlocksResult[] {
  const sign = mode === 'sprint' ? 1 : -1;
  return results
    .toSorted((a, b) => sign * (a.result - b.result) || (a.at ?? 0) - (b.at ?? 0) || (a.id < b.id ? -1 : 1))
    .slice(0, RESULTS_KEPT);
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
    blocksResults: { ...scores.blocksResults, [mode]: after },
  };
}
