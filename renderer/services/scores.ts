import type { Scores } from '#shared/data/scores.ts';
import { Observable } from '#shared/observable.ts';

export class ScoresStore extends Observable<Scores> {
  readonly #store: (change: Partial<Scores>) => unknown;

  constructor(scores: Scores, store: (change: Partial<Scores>) => unknown) {
    super(scores);
    this.#store = store;
  }

  change(change: Partial<Scores>): void {
    this.set(change);
    this.#store(change);
  }
}
