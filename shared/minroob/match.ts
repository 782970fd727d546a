import type { Line, Step } from './line.ts';
import { outcomeOfLine } from './line.ts';
import type { Marks } from './marks.ts';
import type { Seats } from './seats.ts';
import type { Outcome, PerPlayer } from './types.ts';
import { DRAW } from './types.ts';

export interface Tally {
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
  readonly marks: Marks;
  /** The results of the rematches before this game. */
  readonly tally: Tally;
  readonly help: (typeof HELP_STATES)[number];
  /** Its result is in the record against the computer, so a second ending does not count. */
  readonly isRecorded: boolean;
}

export const NO_TALLY: Tally = { wins: [0, 0], draws: 0 };

export function tallyWith(tally: Tally, outcome: Outcome | null): Tally {
  return {
    wins: [tally.wins[0] + Number(outcome === 1), tally.wins[1] + Number(outcome === 2)],
    draws: tally.draws + Number(outcome === DRAW),
  };
}

/** Whether the whole line, undone steps included, ends the game. */
export function isFinished({ line }: Match): boolean {
  return line.steps.length > 0 && outcomeOfLine(line) !== null;
}

export function withoutUndone(match: Match): Match {
  const { line, played } = match;
  return played === line.steps.length
    ? match
    : { ...match, line: { ...line, steps: line.steps.slice(0, played) } };
}

/** Repeating the undone move is a redo, and keeps the steps that followed it. */
export function isRedo({ line, played }: Match, { cell }: Step): boolean {
  return line.steps[played]?.cell === cell;
}

export function withStep(match: Match, step: Step): Match {
  const played = match.played + 1;
  if (isRedo(match, step)) return { ...match, played };
  const { line } = withoutUndone(match);
  return { ...match, line: { ...line, steps: [...line.steps, step] }, played };
}

function isPersons({ seats }: Match, { player }: Step): boolean {
  return seats[player - 1].kind === 'person';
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
