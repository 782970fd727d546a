import type { Spin } from './rotation.ts';

/** By the number of lines. */
const POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const COMBO_POINTS = 50;
const BACK_TO_BACK = 1.5;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

/** What locking one piece did. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly isBackToBack: boolean;
  /** How many pieces just before it also cleared lines. */
  readonly combo: number;
  readonly isPerfect: boolean;
}

/** Two of these with no other clear between are back to back. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function pointsOf({ lines, spin, isBackToBack, combo, isPerfect }: Clear, level: number): number {
  const base = POINTS[spin][lines] * (isBackToBack ? BACK_TO_BACK : 1);
  return level * (base + COMBO_POINTS * combo + (isPerfect ? PERFECT_POINTS[lines] : 0));
}
