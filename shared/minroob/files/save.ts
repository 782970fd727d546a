import type { Game } from '../game.ts';
import { NO_MARKS } from '../marks.ts';
import type { Match } from '../match.ts';
import { NO_TALLY } from '../match.ts';
import { Referee } from '../referee.ts';
import type { Computer } from '../seats.ts';
import { computerOf, seatsOf } from '../seats.ts';

export const SAVE_FORMAT = 'minroob';
export const SAVE_VERSION = 1;
export const SAVE_EXTENSION = 'minroob';

/** A game and its match as they are written to a `.minroob` file, kept in the store and sent over the bridge. */
export interface Save extends Game, Omit<Match, 'line' | 'played' | 'seats'> {
  readonly format: typeof SAVE_FORMAT;
  readonly version: typeof SAVE_VERSION;
  readonly computer: Computer | null;
  readonly currentLayer: number;
  /** The moves that Redo would play, the next one first. */
  readonly undone: readonly number[];
}

/** A game between two people who have agreed on nothing. */
export function saveAround({ start, rules, moves }: Game): Save {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    names: ['', ''],
    marks: NO_MARKS,
    tally: NO_TALLY,
    computer: null,
    help: 'off',
    isRecorded: false,
    currentLayer: 0,
    rules,
    start,
    moves,
    undone: [],
  };
}

/** The public part of a save, and the referee of the rest. */
export function openSave(save: Save): { readonly match: Match; readonly referee: Referee } {
  const { start, rules, moves, undone, computer, names, marks, tally, help, isRecorded } = save;
  const referee = new Referee(start, rules, [...moves, ...undone]);
  const { line } = referee;
  referee.standAt(line.steps.slice(0, moves.length));
  const seats = seatsOf(computer);
  return { match: { line, played: moves.length, seats, names, marks, tally, help, isRecorded }, referee };
}

/** The save that `match` was opened from, brought up to date. */
export function savedAgain(
  opened: Save,
  { line, played, seats, ...rest }: Match,
  currentLayer: number,
): Save {
  const cells = line.steps.map(({ cell }) => cell);
  return {
    ...opened,
    ...rest,
    computer: computerOf(seats),
    currentLayer,
    moves: cells.slice(0, played),
    undone: cells.slice(played),
  };
}

/** One field a line: readable, and a long game does not take a line for every move. */
export function formatSave(save: Save): string {
  const lines = Object.entries(save).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
