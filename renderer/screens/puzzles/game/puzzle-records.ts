import { Observable } from '#shared/observable.ts';
import { type Attempt, type Attempts, withAttempt, withoutAttempt } from '#shared/puzzles/attempt.ts';
import { type Progress, type Solve, withSolve } from '#shared/puzzles/solves.ts';
import type { PageBridge } from '../../../services/platform.ts';

/** The puzzles that have been begun, and those that have been solved. */
export class PuzzleRecords extends Observable<Attempts & Progress> {
  readonly #bridge: PageBridge;

  constructor(bridge: PageBridge) {
    super({ attempts: [], solves: {} });
    this.#bridge = bridge;
  }

  async load(): Promise<void> {
    this.set(await this.#bridge.request('storedPuzzles', null));
  }

  keepAttempt(attempt: Attempt): void {
    this.set(withAttempt(this.state, attempt));
    void this.#bridge.request('keepAttempt', attempt);
  }

  keepSolve(id: string, solve: Solve): void {
    this.set({ ...withSolve(this.state, id, solve), ...withoutAttempt(this.state, id) });
    void this.#bridge.request('keepSolve', { id, solve });
  }
}
