import type { BlocksState, Mode } from '../blocks/state.ts';
import type { BlocksResult, Scores } from './scores.ts';

const RESULTS_KEPT = 10;

function ranked(results: readonly BlocksResult[], mode: Mode): BlocksResult[] {
  return results
    .toSorted((a, b) => (mode === 'sprint' ? a.result - b.result : b.result - a.result))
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
  if ((mode === 'sprint' ? ending !== 'finished' : score === 0) || before.some(({ id }) => id === seed))
    return null;
  const after = ranked([...before, { id: seed, result: mode === 'sprint' ? time : score, at }], mode);
  if (!after.some(({ id }) => id === seed)) return null;
  return {
    blocks: { ...scores.blocks, [mode]: after[0].result },
    blocksResults: { ...scores.blocksResults, [mode]: after },
  };
}
