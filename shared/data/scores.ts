import type { Mode } from '../blocks/state.ts';
import type { Level } from '../minroob/match/levels.ts';
import type { Line } from '../minroob/rules/line.ts';
import { hashText } from '../random.ts';
import {
  type EarlierTotals,
  type LevelRecord,
  sumOfEarlier,
  type Totals,
  totalsFrom,
} from './earlier-totals.ts';

/** One ending of a game against the computer. */
export interface GameResult {
  /** Its `game` and its moves. */
  readonly id: string;
  /** The same for every copy of a game, however each was played. Only its first ending counts. */
  readonly game: string;
  readonly level: Level;
  readonly result: keyof LevelRecord;
  readonly wasHelped: boolean;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** Once it has been reviewed, if it was played without help. */
  readonly accuracy?: number;
}

export interface BlocksResult {
  readonly id: string;
  /** A score, or for a Sprint its time in milliseconds. */
  readonly result: number;
  /** In milliseconds since 1970. */
  readonly at: number | null;
}

/** The totals in it are this device's from earlier releases, and never change. `totalsOf` gives today's. */
export interface Scores extends EarlierTotals {
  /** Other devices' totals from earlier releases. */
  readonly restoredTotals: readonly EarlierTotals[];
  /** Accuracies from earlier releases, the latest last. */
  readonly reviewed: readonly { readonly id: number; readonly level: Level; readonly accuracy: number }[];
  readonly results: readonly GameResult[];
  /** The best first. */
  readonly blocksResults: Readonly<Record<Mode, readonly BlocksResult[]>>;
}

export const NO_SCORES: Scores = {
  ...totalsFrom(() => 0),
  countedGames: [],
  restoredTotals: [],
  reviewed: [],
  results: [],
  blocksResults: { marathon: [], sprint: [], zen: [] },
};

/** How a result's id ends. */
export function movesKeyOf({ steps }: Line): string {
  return `:${hashText(JSON.stringify(steps))}`;
}

function earlierGames(scores: Scores): Set<string> {
  return new Set([scores, ...scores.restoredTotals].flatMap(({ countedGames }) => countedGames.map(String)));
}

export function isCounted(scores: Scores, game: string): boolean {
  return scores.results.some((result) => result.game === game) || earlierGames(scores).has(game);
}

/** Each game's first ending, the latest last. */
function countedResults(scores: Scores): GameResult[] {
  const games = earlierGames(scores);
  return scores.results
    .toSorted((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))
    .filter(({ game }) => !games.has(game) && games.add(game));
}

export function totalsOf(scores: Scores): Totals {
  const earlier = sumOfEarlier([scores, ...scores.restoredTotals]);
  const results = countedResults(scores);
  return totalsFrom(
    (level, outcome, wasHelped) =>
      earlier[wasHelped ? 'withHelp' : 'againstComputer'][level][outcome] +
      results.filter(
        (each) => each.level === level && each.result === outcome && each.wasHelped === wasHelped,
      ).length,
  );
}

/** How a level has been beaten at best; null if it has not. */
export function winOver({ againstComputer, withHelp }: Totals, level: Level): 'unaided' | 'helped' | null {
  return againstComputer[level].won > 0 ? 'unaided' : withHelp[level].won > 0 ? 'helped' : null;
}

/** Older games would hide how someone plays now. */
const REVIEWS_COUNTED = 20;

export function accuracyAgainst(scores: Scores, against: Level): number | null {
  const of = (games: readonly { level: Level; accuracy?: number }[]): number[] =>
    games.flatMap(({ level, accuracy }) => (level === against ? (accuracy ?? []) : []));
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const latest = of(countedResults(scores)).slice(-REVIEWS_COUNTED);
  // Earlier releases noted no dates, so their games fill the rest at their mean.
  const earlier = of(scores.reviewed).sort((a, b) => a - b);
  const all = [...new Array<number>(earlier.length).fill(mean(earlier)), ...latest].slice(-REVIEWS_COUNTED);
  return all.length > 0 ? mean(all) : null;
}
