import type { Mode } from '../blocks/state.ts';
import type { Level } from '../minroob/levels.ts';

/** A person's results against one level. */
export interface Standing {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export interface Scores {
  readonly againstComputer: Readonly<Record<Level, Standing>>;
  /** The games with a hint, the odds or an undo, which are counted apart. */
  readonly withHelp: Readonly<Record<Level, Standing>>;
  /** The keys of the latest games in those two, so that no copy of one counts again. */
  readonly countedGames: readonly number[];
  /** The best of each mode: a score, or for a Sprint its time in milliseconds. */
  readonly blocks: Readonly<Record<Mode, number | null>>;
}

const NONE: Standing = { won: 0, lost: 0, drawn: 0 };

const NO_STANDINGS = { easy: NONE, medium: NONE, hard: NONE, expert: NONE };
const MOST_COUNTED_GAMES = 5000;

export const NO_SCORES: Scores = {
  againstComputer: NO_STANDINGS,
  withHelp: NO_STANDINGS,
  countedGames: [],
  blocks: { marathon: null, sprint: null, zen: null },
};

export interface GameResult {
  readonly key: number;
  readonly level: Level;
  readonly result: keyof Standing;
  readonly wasHelped: boolean;
}

/** The change that counts a game; null if it has been counted. */
export function counting(
  scores: Scores,
  { key, level, result, wasHelped }: GameResult,
): Partial<Scores> | null {
  if (scores.countedGames.includes(key)) return null;
  const record = wasHelped ? 'withHelp' : 'againstComputer';
  const standing = scores[record][level];
  return {
    [record]: { ...scores[record], [level]: { ...standing, [result]: standing[result] + 1 } },
    countedGames: [...scores.countedGames, key].slice(-MOST_COUNTED_GAMES),
  };
}
