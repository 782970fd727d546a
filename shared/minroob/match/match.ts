import type { DatedMarks } from '../position/marks.ts';
import { marksCutTo, NO_DATED_MARKS } from '../position/marks.ts';
import type { Outcome, PerPlayer, Player } from '../position/types.ts';
import { DRAW } from '../position/types.ts';
import type { Ending, Line, Step } from '../rules/line.ts';
import { outcomeOfLine } from '../rules/line.ts';
import type { Seats } from './seats.ts';
import { mistakesOf, type Verdicts } from './verdict.ts';

export interface SeriesScore {
  readonly wins: PerPlayer<number>;
  readonly draws: number;
}

/** Whether hints and odds may be used, and whether they have been. */
export const HELP_STATES = ['off', 'allowed', 'used'] as const;

/** A game with what surrounds it at the table. All of it is public. */
export interface Match {
  readonly line: Line;
  /** How many of the line's steps stand. The rest have been undone, and can be redone. */
  readonly played: number;
  readonly seats: Seats;
  /** An empty name is shown as "Player 1" or "Player 2". */
  readonly names: PerPlayer<string>;
  readonly marks: DatedMarks;
  /** The results of the rematches before this game. */
  readonly tally: SeriesScore;
  readonly help: (typeof HELP_STATES)[number];
  /** Its result is in the record against the computer, so a second ending does not count. */
  readonly isRecorded: boolean;
  /** Someone has seen more of this cube than its moves show, by taking one back or in another copy of the game. */
  readonly hasUndone: boolean;
  /** How the game ended before play went on from an earlier position. That is the result that counts. */
  readonly firstOutcome: Outcome | null;
  /** The move after which it left a game that is kept beside it. */
  readonly branchedAt: number | null;
  /** The seat of the friend at another device, for as long as the game is theirs. */
  readonly guestSeat: Player | null;
  /** Its review, as far as that has got. */
  readonly verdicts: Verdicts;
}

export const NO_SERIES: SeriesScore = { wins: [0, 0], draws: 0 };

/** A line's steps all stand, and nothing surrounds them yet. */
export function freshMatch(line: Line, seats: Seats): Match {
  return {
    line,
    played: line.steps.length,
    seats,
    names: ['', ''],
    marks: NO_DATED_MARKS,
    tally: NO_SERIES,
    help: 'off',
    isRecorded: false,
    hasUndone: false,
    firstOutcome: null,
    branchedAt: null,
    guestSeat: null,
    verdicts: [],
  };
}

function seriesWith(tally: SeriesScore, outcome: Outcome | null): SeriesScore {
  return {
    wins: [tally.wins[0] + Number(outcome === 1), tally.wins[1] + Number(outcome === 2)],
    draws: tally.draws + Number(outcome === DRAW),
  };
}

/** Whether the whole line, undone steps included, ends the game. */
export function isFinished({ line }: Match): boolean {
  return (line.steps.length > 0 || line.ending !== undefined) && outcomeOfLine(line) !== null;
}

export function wasHelped({ help, hasUndone }: Match): boolean {
  return help === 'used' || hasUndone;
}

/** The series with this game in it, if it has ever ended. */
export function seriesOf({ tally, firstOutcome, line }: Match): SeriesScore {
  return seriesWith(tally, firstOutcome ?? outcomeOfLine(line));
}

export function withPlayed(match: Match, played: number): Match {
  // Going back through a finished game changes nothing about how it was played.
  const hasUndone = match.hasUndone || (played < match.played && !isFinished(match));
  return { ...match, played, hasUndone };
}

export function withoutUndone(match: Match): Match {
  const { line, played, marks, firstOutcome } = match;
  if (played === line.steps.length) return match;
  return {
    ...match,
    line: { start: line.start, steps: line.steps.slice(0, played) },
    marks: marksCutTo(marks, played),
    verdicts: match.verdicts.slice(0, played),
    hasUndone: true,
    firstOutcome: firstOutcome ?? outcomeOfLine(line),
  };
}

/**
 * Repeating the undone move is a redo, and keeps the steps that followed it. Not so if the computer is to answer:
 * it will think afresh.
 */
function isRedo(match: Match, { cell }: Step): boolean {
  const [same, next] = match.line.steps.slice(match.played);
  return same?.cell === cell && (next ? isPersons(match, next) : !match.line.ending);
}

export function withStep(match: Match, step: Step): Match {
  const played = match.played + 1;
  if (isRedo(match, step)) return { ...match, played };
  const kept = withoutUndone(match);
  return { ...kept, line: { ...kept.line, steps: [...kept.line.steps, step] }, played };
}

export function withEnding(match: Match, ending: Ending): Match {
  const kept = withoutUndone(match);
  return { ...kept, line: { ...kept.line, ending } };
}

/** An ending shows the unfound mines, so playing on after it is playing with help. One that is in the record still counts. */
export function withoutEnding(match: Match): Match {
  const { ending, ...line } = match.line;
  const firstOutcome = match.firstOutcome ?? (match.isRecorded && ending ? ending.winner : null);
  return { ...match, line, hasUndone: true, firstOutcome };
}

/** Whether the last thing done was to resign or to end early. */
export function standsAtEnding({ line, played }: Match): boolean {
  return line.ending !== undefined && played === line.steps.length;
}

function isPersons({ seats }: Match, { player }: Step): boolean {
  return seats[player - 1].kind === 'person';
}

/** The moves of the people at this screen that the review has found to be mistakes. */
export function ownMistakesOf(match: Match): number[] {
  return mistakesOf(match.verdicts).filter((move) => isPersons(match, match.line.steps[move]));
}

/** Where Undo goes from `ply`: to just before a person's latest move. Null if no person has moved. */
export function undoPly(match: Match, ply: number): number | null {
  const found = match.line.steps.findLastIndex((step, at) => at < ply && isPersons(match, step));
  return found < 0 ? null : found;
}

/** Where Redo goes from `ply`: past the next move and the computer's answers to it. */
export function redoPly(match: Match, ply: number): number {
  const found = match.line.steps.findIndex((step, at) => at > ply && isPersons(match, step));
  return found < 0 ? match.line.steps.length : found;
}
