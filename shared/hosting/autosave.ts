/** Runs `work` after a while, unless the returned function is called first. */
export type Defer = (work: () => void, ms: number) => () => void;

/** A change waits only for the frame that shows it. Looking around waits longer, so a held key does not hammer the disk. */
const DELAY_MS = { change: 0, looking: 150 };

/** Decides when something is stored. */
export class Autosave {
  readonly #store: () => void;
  readonly #defer: Defer;
  #isChanged = false;
  readonly #afterStoring: (() => void)[] = [];
  #cancel: (() => void) | null = null;

  constructor(store: () => void, defer: Defer) {
    this.#store = store;
    this.#defer = defer;
  }

  afterChange(): void {
    this.#isChanged = true;
    this.#cancel?.();
    this.#cancel = this.#defer(() => this.now(), DELAY_MS.change);
  }

  afterLooking(): void {
    this.#cancel ??= this.#defer(() => this.now(), DELAY_MS.looking);
  }

  /** Does `work` once all that has changed is stored. */
  whenStored(work: () => void): void {
    if (this.#isChanged) this.#afterStoring.push(work);
    else work();
  }

  /** Stores at once what was waiting. */
  flush(): void {
    if (this.#cancel) this.now();
  }

  now(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.#isChanged = false;
    this.#store();
    for (const work of this.#afterStoring.splice(0)) work();
  }
}
