import { create } from 'zustand';
import type { Verdict } from '#shared/minroob/computer/review.ts';
import { useMinroob } from '../minroob-store.ts';

interface Review {
  /** The line of moves that the verdicts are about. */
  readonly moves: readonly number[] | null;
  readonly verdicts: readonly Verdict[];
}

const NONE: readonly Verdict[] = [];

export const useReview = create<Review>(() => ({ moves: null, verdicts: NONE }));

/** The verdicts so far on the game at the table, from its first move on. */
export function useVerdicts(): readonly Verdict[] {
  const moves = useMinroob((state) => state.match.game.moves);
  return useReview((review) => (review.moves === moves ? review.verdicts : NONE));
}
