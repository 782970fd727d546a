import type { ClueId } from '../minroob/clues/clue-id.ts';
import type { DatedMarks } from '../minroob/position/marks.ts';
import { NO_DATED_MARKS } from '../minroob/position/marks.ts';
import type { Call } from '../minroob/rules/referee.ts';
import type { PuzzleStart } from './making/start.ts';

export interface CellCall extends Call {
  readonly cell: number;
  /** It was right, but could not yet be known. */
  readonly isGuess?: boolean;
  /** The clue of which a wrong claim was made. */
  readonly claimed?: ClueId;
}

/** What a player has done in a puzzle. */
export interface Work {
  readonly calls: readonly CellCall[];
  readonly marks: DatedMarks;
  /** On the clock. */
  readonly ms: number;
  readonly hints: number;
  /** How many calls had been made at the last hint. Another hint there is the same one. */
  readonly hintedAt?: number;
  /** The player has seen some of this cube before. */
  readonly isRepeat: boolean;
}

/** A puzzle that has been begun. It holds its layout, so it needs no generator to go on. */
export interface Attempt extends Work {
  readonly id: string;
  readonly start: PuzzleStart;
  readonly cursor: number;
  /** What Start Over wiped, until the first call after it. */
  readonly wiped?: Work;
  /** The player has not left it for another, or for the list. */
  readonly isOnTable: boolean;
}

export interface Attempts {
  /** The latest first. */
  readonly attempts: readonly Attempt[];
  /** Further attempts at some puzzles, which Restore kept. */
  readonly others: readonly { readonly id: string; readonly attempt: Attempt }[];
}

const MOST_UNTOUCHED = 50;

/** Whether it holds anything that the player would miss. */
export function isBegun({ calls, marks, wiped, hints }: Attempt): boolean {
  return (
    calls.length + marks.mine.length + marks.safe.length > 0 ||
    hints > 0 ||
    Boolean(marks.notes ?? marks.draft ?? marks.history ?? marks.cleared ?? wiped)
  );
}

/** The oldest of those that were only looked at, when there are too many. */
export function surplusAttempts({ attempts }: Attempts): Attempt[] {
  return attempts.filter((attempt) => !isBegun(attempt)).slice(MOST_UNTOUCHED);
}

export function startedOver({ id, start, cursor, isOnTable, wiped, ...work }: Attempt): Attempt {
  return {
    id,
    start,
    cursor,
    isOnTable,
    calls: [],
    marks: NO_DATED_MARKS,
    ms: 0,
    hints: 0,
    isRepeat: true,
    wiped: wiped ?? work,
  };
}

/** Time and hints spent since count on. */
export function withWipedBack({ id, start, cursor, isOnTable, ms, hints }: Attempt, wiped: Work): Attempt {
  return { id, start, cursor, isOnTable, ...wiped, ms: wiped.ms + ms, hints: wiped.hints + hints };
}
