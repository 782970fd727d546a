import type { Mode } from '../blocks/state.ts';
import { LEVELS, type Level } from '../minroob/match/levels.ts';

/** A person's results against one level. */
export interface LevelRecord {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** A person's accuracy in one reviewed game against the computer. */
export interface Reviewed {
  readonly id: number;
  readonly level: Level;
  readonly accuracy: number;
}

export interface BlocksResult {
  readonly id: string;
  readonly result: number;
  /** In milliseconds since 1970. */
  readonly at: number | null;
}

export interface Scores {
  readonly againstComputer: Readonly<Record<Level, LevelRecord>>;
  /** The games with a hint, the odds or an undo, which are counted apart. */
  readonly withHelp: Readonly<Record<Level, LevelRecord>>;
  /** The keys of the latest games in those two, so that no copy of one counts again. */
  readonly countedGames: readonly number[];
  /** The latest last. */
  readonly reviewed: readonly Reviewed[];
  /** The best of each mode: a score, or for a Sprint its time in milliseconds. */
  readonly blocks: Readonly<Record<Mode, number | null>>;
  /** The best first. */
  readonly blocksResults: Readonly<Record<Mode, readonly BlocksResult[]>>;
}

const NONE: LevelRecord = { won: 0, lost: 0, drawn: 0 };

const NO_RECORDS = Object.fromEntries(LEVELS.map((level) => [level, NONE])) as Record<Level, LevelRecord>;
const MOST_COUNTED_GAMES = 5000;

export const NO_SCORES: Scores = {
  againstComputer: NO_RECORDS,
  withHelp: NO_RECORDS,
  countedGames: [],
  reviewed: [],
  blocks: { marathon: null, sprint: null, zen: null },
  blocksResults: { marathon: [], sprint: [], zen: [] },
};

export interface GameResult {
  readonly key: number;
  readonly level: Level;
  readonly result: keyof LevelRecord;
  readonly wasHelped: boolean;
}

/** The change that counts a game; null if it has been counted. */
export function withResult(
  scores: Scores,
  { key, level, result, wasHelped }: GameResult,
): Partial<Scores> | null {
  if (scores.countedGames.includes(key)) return null;
  const record = wasHelped ? 'withHelp' : 'againstComputer';
  const before = scores[record][level];
  return {
    [record]: { ...scores[record], [level]: { ...before, [result]: before[result] + 1 } },
    countedGames: [...scores.countedGames, key].slice(-MOST_COUNTED_GAMES),
  };
}

/** How a level has been beaten at best; null if it has not. */
export function winOver({ againstComputer, withHelp }: Scores, level: Level): 'unaided' | 'helped' | null {
  return againstComputer[level].won > 0 ? 'unaided' : withHelp[level].won > 0 ? 'helped' : null;
}

/** Older games would hide how someone plays now. */
const REVIEWS_KEPT = 20;

/** The change that counts a review; null if it has been counted. */
export function withReviewed({ reviewed }: Scores, game: Reviewed): Partial<Scores> | null {
  if (reviewed.some(({ id }) => id === game.id)) return null;
  const outdated = reviewed.filter(({ level }) => level === game.level).slice(0, 1 - REVIEWS_KEPT);
  return { reviewed: [...reviewed.filter((other) => !outdated.includes(other)), game] };
}

export function accuracyAgainst({ reviewed }: Scores, against: Level): number | null {
  const games = reviewed.filter(({ level }) => level === against);
  return games.length > 0 ? games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length : null;
}
