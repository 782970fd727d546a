import type { Match } from '../match/match.ts';
import { NO_SERIES } from '../match/match.ts';
import type { Computer } from '../match/seats.ts';
import { computerOf, seatsOf } from '../match/seats.ts';
import type { DatedMarks, Marks } from '../position/marks.ts';
import { datedMarksOf, NO_MARKS } from '../position/marks.ts';
import type { Outcome, Player } from '../position/types.ts';
import type { Game } from '../rules/game.ts';
import type { Ending } from '../rules/line.ts';
import { Referee } from '../rules/referee.ts';
import { readReview, saveReview } from './saved-review.ts';

export const SAVE_FORMAT = 'minroob';
/** Version 2 is only for a game with an `ending`, which a reader of version 1 would take for unfinished. */
export const SAVE_VERSIONS = [1, 2] as const;
export const SAVE_EXTENSION = 'minroob';

/** A game and its match as they are written to a `.minroob` file, kept in the store and sent over the bridge. */
export interface Save extends Game, Pick<Match, 'names' | 'tally' | 'help' | 'isRecorded'> {
  readonly format: typeof SAVE_FORMAT;
  readonly version: (typeof SAVE_VERSIONS)[number];
  readonly ending?: Ending;
  readonly computer: Computer | null;
  readonly currentLayer: number;
  /** A mark with no `since` was made after the last of `moves`. */
  readonly marks: Marks & Partial<DatedMarks>;
  readonly hasUndone?: boolean;
  readonly firstOutcome?: Outcome;
  readonly branchedAt?: number;
  /** Tells it from an earlier game in the record to which chance dealt the same layout. */
  readonly dealId?: string;
  /** The seat of the friend at another device, for as long as the game is theirs. */
  readonly guestSeat?: Player;
  /** See `saved-review.ts`. */
  readonly review?: unknown;
  /** The moves that Redo would play, the next one first. */
  readonly undone: readonly number[];
}

/** A game between two people who have agreed on nothing. */
export function saveOfGame({ start, rules, moves }: Game): Save {
  return {
    format: SAVE_FORMAT,
    version: 1,
    names: ['', ''],
    marks: NO_MARKS,
    tally: NO_SERIES,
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

function optionalMarks({ notes, cleared, history, draft }: Partial<DatedMarks>): Partial<DatedMarks> {
  return {
    ...(notes && { notes }),
    ...(cleared && { cleared }),
    ...(history && { history }),
    ...(draft && { draft }),
  };
}

/** The public part of a save, and the referee of the rest. */
export function openSave(save: Save): { readonly match: Match; readonly referee: Referee } {
  const { start, rules, moves, undone, computer, names, marks, tally, help, isRecorded } = save;
  const referee = new Referee(start, rules, [...moves, ...undone]);
  const line = { ...referee.line, ...(save.ending && { ending: save.ending }) };
  const match = {
    line,
    played: moves.length,
    seats: seatsOf(computer),
    names,
    marks: {
      ...datedMarksOf(marks, (cell) => marks.since?.[cell] ?? moves.length),
      ...optionalMarks(marks),
    },
    tally,
    help,
    isRecorded,
    hasUndone: save.hasUndone ?? false,
    firstOutcome: save.firstOutcome ?? null,
    branchedAt: save.branchedAt ?? null,
    guestSeat: save.guestSeat ?? null,
    verdicts: readReview(line, save.review),
  };
  return { match, referee };
}

/** The save that `match` was opened from, brought up to date. Fields that this release does not know stay. */
export function updatedSave(opened: Save, match: Match, currentLayer: number): Save {
  const { line, played, seats, marks, hasUndone, firstOutcome, branchedAt, guestSeat, verdicts, ...rest } =
    match;
  const cells = line.steps.map(({ cell }) => cell);
  const computer = computerOf(seats);
  const {
    since: _since,
    cleared: _cleared,
    notes: _notes,
    history: _history,
    draft: _draft,
    ...otherMarks
  } = opened.marks;
  const since = Object.entries(marks.since).filter(([, ply]) => ply !== played);
  const { ending: _ending, guestSeat: _guestSeat, ...unended } = opened;
  return {
    ...unended,
    ...rest,
    version: line.ending ? 2 : 1,
    ...(line.ending && { ending: line.ending }),
    ...(hasUndone && { hasUndone }),
    ...(firstOutcome !== null && { firstOutcome }),
    ...(branchedAt !== null && { branchedAt }),
    ...(guestSeat && { guestSeat }),
    ...(verdicts.length > 0 && { review: saveReview(line, verdicts) }),
    marks: {
      ...otherMarks,
      mine: marks.mine,
      safe: marks.safe,
      ...optionalMarks(marks),
      ...(since.length > 0 && { since: Object.fromEntries(since) }),
    },
    computer: computer && { ...opened.computer, ...computer },
    currentLayer,
    moves: cells.slice(0, played),
    undone: cells.slice(played),
  };
}

/** One field a line: readable, and a long game does not take a line for every move. */
export function formatSave(save: Save): string {
  const lines = Object.entries(save).map(
    ([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
