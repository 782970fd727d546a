// For each kind of thing in a backup: when two are copies of one thing, and when one copy includes the other.

import { dequal } from 'dequal/lite';
import type { OwnSkin } from '../autotile/strip.ts';
import type { FilledMap } from '../autotile/tile-map.ts';
import type { BlocksState, Mode } from '../blocks/state.ts';
import { type EarlierTotals, totalsKeyOf } from '../data/earlier-totals.ts';
import type { BlocksResult, GameResult, Scores } from '../data/scores.ts';
import { includesMarks } from '../minroob/position/marks.ts';
import type { Answer, OwnMistake } from '../practice/rounds.ts';
import { type Attempt, isBegun } from '../puzzles/attempt.ts';
import type { OwnFigure } from '../puzzles/solves.ts';
import type { StoredGame } from './games.ts';
import type { Comparison } from './union.ts';

function startsWith<Item>(list: readonly Item[], start: readonly Item[]): boolean {
  return start.every((item, at) => dequal(list[at], item));
}

/** `sumOfEarlier` works out what two of them share. */
export const EARLIER_TOTALS: Comparison<EarlierTotals> = {
  keyOf: totalsKeyOf,
  includes: () => true,
};

/** The same moves may have been played twice. The first time counts. */
export const RESULTS: Comparison<GameResult> = {
  keyOf: ({ id }) => id,
  includes: ({ at, accuracy = -1 }, other) =>
    at < other.at || (at === other.at && accuracy >= (other.accuracy ?? -1)),
};

export const REVIEWS: Comparison<Scores['reviewed'][number]> = {
  keyOf: ({ id }) => String(id),
  includes: () => true,
};

export function blocksResults(mode: Mode): Comparison<BlocksResult> {
  return {
    keyOf: ({ id }) => id,
    includes: ({ result }, other) => (mode === 'sprint' ? result <= other.result : result >= other.result),
  };
}

export const ATTEMPTS: Comparison<Attempt> = {
  keyOf: ({ id }) => id,
  includes: (attempt, other) =>
    !isBegun(other) ||
    (isBegun(attempt) &&
      attempt.isRepeat === other.isRepeat &&
      attempt.hints >= other.hints &&
      startsWith(attempt.calls, other.calls) &&
      includesMarks(attempt.marks, other.marks) &&
      (!other.wiped || dequal(attempt.wiped, other.wiped))),
  replacing: ({ isOnTable }, fuller) => ({ ...fuller, isOnTable }),
};

/** A figure that only one device has removed is on the shelf. */
export const FIGURES: Comparison<OwnFigure> = {
  keyOf: ({ id }) => id,
  includes: ({ isRemoved, addedAt }, other) =>
    isRemoved === other.isRemoved ? addedAt <= other.addedAt : other.isRemoved,
};

/** The same try may have been made on two devices. The first time counts. */
export const ANSWERS: Comparison<Answer> = {
  keyOf: ({ id }) => id,
  includes: ({ at, isRight }, other) => at < other.at || (at === other.at && isRight >= other.isRight),
};

export const MISTAKES: Comparison<OwnMistake> = { keyOf: ({ id }) => id, includes: () => true };

/** The game on the table and a friend's game are not replaced, since someone is playing them. */
export function games(currentId: string | undefined): Comparison<StoredGame> {
  return {
    keyOf: ({ save: { start, rules, names, computer } }) =>
      JSON.stringify([
        [start.n, start.turn, start.mines, start.opened, start.found],
        [rules.mineKeepsTurn, rules.endWhenDecided, names, computer?.seat, computer?.level],
      ]),
    includes({ save }, { save: other }): boolean {
      const [moves, otherMoves] = [save, other].map((each) => [...each.moves, ...each.undone]);
      return (
        startsWith(moves, otherMoves) &&
        includesMarks(save.marks, other.marks) &&
        (!other.ending || (dequal(save.ending, other.ending) && moves.length === otherMoves.length))
      );
    },
    replacing: ({ id, file, visit }, fuller) => (id === currentId || visit ? null : { ...fuller, id, file }),
  };
}

/** A game's inputs are not stored, so one that is further in every way is taken to have gone on from the other. */
export const BLOCKS_GAMES: Comparison<BlocksState> = {
  keyOf: ({ seed }) => seed,
  includes: (game, other) => (['time', 'score', 'lines'] as const).every((key) => game[key] >= other[key]),
};

export const MAPS: Comparison<FilledMap> = { keyOf: () => '', includes: dequal };

export function coversMap(map: FilledMap, other: FilledMap): boolean {
  return map.width === other.width && other.filled.every((isFilled, cell) => !isFilled || map.filled[cell]);
}

/** Which of two names is the newer cannot be told, so a renamed skin is kept under both. */
export const SKINS: Comparison<OwnSkin> = {
  keyOf: ({ name }) => name,
  includes: (skin, other) => dequal({ ...skin, id: '' }, { ...other, id: '' }),
};
