import { createStore, type StoreApi } from 'zustand/vanilla';

/** An observable for those who may not change it. */
export type Readable<State extends object> = Pick<Observable<State>, 'state' | 'subscribe'>;

/** State that tells its subscribers of each change. */
export class Observable<State extends object> {
  readonly #store: StoreApi<State>;

  constructor(state: State) {
    this.#store = createStore(() => state);
  }

  get state(): State {
    return this.#store.getState();
  }

  /** Returns a function that ends the subscription. */
  readonly subscribe = (listener: (now: State, before: State) => void): (() => void) =>
    this.#store.subscribe(listener);

  set(change: Partial<State>): void {
    this.#store.setState(change);
  }
}

/** Things that happen, for whoever listens. */
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Returns a function that ends the listening. */
  on(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }
}
