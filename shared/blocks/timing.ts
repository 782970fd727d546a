// All times are whole milliseconds, so that no rounding can differ between frame rates.

const GRAVITY_MS = [800, 650, 500, 370, 280, 200, 150, 115, 85, 65, 50, 40, 33];
export const HIGHEST_START_LEVEL = GRAVITY_MS.length;
export const LOCK_RESETS = 15;
/** About the time that it takes to see a new piece and answer it. */
export const LATE_DROP_MS = 220;

export function gravityMs(level: number): number {
  return GRAVITY_MS[Math.min(level, GRAVITY_MS.length) - 1];
}

export function lockDelayMs(level: number, isTouch: boolean): number {
  return Math.max(500 - 10 * (level - 1), isTouch ? 450 : 350);
}

/** How held keys act. A zero is instant. */
export interface Handling {
  readonly delayMs: number;
  readonly repeatMs: number;
  readonly softDropMs: number;
}

export const HANDLING_LIMITS: Readonly<Record<keyof Handling, readonly [number, number]>> = {
  delayMs: [30, 300],
  repeatMs: [0, 100],
  softDropMs: [0, 100],
};

/** For players who set none: it quickens over levels 1 to 10. */
export function automaticHandling(level: number): Handling {
  const between = (first: number, last: number): number =>
    Math.round(first + ((last - first) * (Math.min(level, 10) - 1)) / 9);
  return { delayMs: between(170, 100), repeatMs: between(50, 30), softDropMs: between(40, 15) };
}
