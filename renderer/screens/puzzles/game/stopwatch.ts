/** A longer wait between two looks was a sleeping computer, and no thinking. */
const LONGEST_GAP_MS = 5000;

/** Counts the time for which it runs. While it does, it must be read every second or so. */
export class Stopwatch {
  readonly #now: () => number;
  #ms: number;
  #lookedAt: number | null = null;

  constructor(ms: number, now: () => number) {
    this.#ms = ms;
    this.#now = now;
  }

  read(): number {
    this.setRunning(this.#lookedAt !== null);
    return Math.round(this.#ms);
  }

  setRunning(isRunning: boolean): void {
    const now = this.#now();
    if (this.#lookedAt !== null) this.#ms += Math.min(now - this.#lookedAt, LONGEST_GAP_MS);
    this.#lookedAt = isRunning ? now : null;
  }
}
