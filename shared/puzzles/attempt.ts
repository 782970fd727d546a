import type { DatedMarks } from '../minroob/position/marks.ts';
import type { Position } from '../minroob/position/position.ts';
import type { Call } from '../minroob/rules/referee.ts';

export type PuzzleStart = Pick<Position, 'n' | 'mines' | 'opened'>;

export interface CellCall extends Call {
  readonly cell: number;
}

/** A puzzle that has been begun. It holds its layout, so it needs no generator to go on. */
export interface Attempt {
  readonly id: string;
  readonly start: PuzzleStart;
  readonly calls: readonly CellCall[];
  readonly marks: DatedMarks;
  readonly cursor: number;
  /** On the clock. */
  readonly ms: number;
  readonly hints: number;
  /** The player has seen some of this cube before. */
  readonly isRepeat: boolean;
  /** The player has not left it for another, or for the list. */
  readonly isOnTable: boolean;
}

export interface Attempts {
  /** The latest first. */
  readonly attempts: readonly Attempt[];
}

const MOST_ATTEMPTS = 50;

export function withoutAttempt({ attempts }: Attempts, id: string): Attempts {
  return { attempts: attempts.filter((other) => other.id !== id) };
}

/** When there are too many, those that were only looked at go first. */
export function withAttempt(kept: Attempts, attempt: Attempt): Attempts {
  const attempts = [attempt, ...withoutAttempt(kept, attempt.id).attempts];
  if (attempts.length <= MOST_ATTEMPTS) return { attempts };
  const unplayed = attempts.findLastIndex(({ calls }, at) => at > 0 && calls.length === 0);
  return { attempts: attempts.toSpliced(unplayed, 1) };
}
