import { create } from 'zustand';
import type { Verdict } from '#shared/minroob/computer/review.ts';
import type { Line } from '#shared/minroob/line.ts';
import { useMatch } from '../../../table/state/use-table.ts';

interface Review {
  /** The line of moves that the verdicts are about. */
  readonly line: Line | null;
  readonly verdicts: readonly Verdict[];
}

const NONE: readonly Verdict[] = [];

export const useReview = create<Review>(() => ({ line: null, verdicts: NONE }));

/** The verdicts so far on the game at the table, from its first move on. */
export function useVerdicts(): readonly Verdict[] {
  const line = useMatch('line');
  return useReview((review) => (review.line === line ? review.verdicts : NONE));
}
