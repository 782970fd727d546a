import { create } from 'zustand';
import { type Attempt, type Attempts, withAttempt, withoutAttempt } from '#shared/puzzles/attempt.ts';
import { type Progress, type Solve, withSolve } from '#shared/puzzles/solves.ts';
import { bridge } from '../../../services/platform.ts';

/** The puzzles that have been begun, and those that have been solved. */
export const useKept = create<Attempts & Progress>(() => ({ attempts: [], solves: {} }));

export async function loadKept(): Promise<void> {
  useKept.setState(await bridge.request('storedPuzzles', null));
}

export function keepAttempt(attempt: Attempt): void {
  useKept.setState((kept) => withAttempt(kept, attempt));
  void bridge.request('keepAttempt', attempt);
}

export function keepSolve(id: string, solve: Solve): void {
  useKept.setState((kept) => ({ ...withSolve(kept, id, solve), ...withoutAttempt(kept, id) }));
  void bridge.request('keepSolve', { id, solve });
}
