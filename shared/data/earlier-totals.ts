// Earlier releases stored totals, not results. Two such records may have games in common, which must count once.
import { LEVELS, type Level } from '../minroob/match/levels.ts';

/** A person's results against one level. */
export interface LevelRecord {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export interface Totals {
  readonly againstComputer: Readonly<Record<Level, LevelRecord>>;
  /** The games with a hint, the odds or an undo, which are counted apart. */
  readonly withHelp: Readonly<Record<Level, LevelRecord>>;
}

export interface EarlierTotals extends Totals {
  /** The layouts of its games. The first release noted none. */
  readonly countedGames: readonly number[];
}

/** No more layouts than this were kept. */
const MOST_COUNTED_GAMES = 5000;
const OUTCOMES = ['won', 'lost', 'drawn'] as const;

export function totalsFrom(
  countOf: (level: Level, outcome: keyof LevelRecord, wasHelped: boolean) => number,
): Totals {
  const records = (wasHelped: boolean): Totals['withHelp'] =>
    Object.fromEntries(
      LEVELS.map((level) => [
        level,
        Object.fromEntries(OUTCOMES.map((outcome) => [outcome, countOf(level, outcome, wasHelped)])),
      ]),
    ) as never;
  return { againstComputer: records(false), withHelp: records(true) };
}

/** In the order in which `totalsFrom` asks for them. */
export function countsOf({ againstComputer, withHelp }: Totals): number[] {
  return [againstComputer, withHelp].flatMap((records) =>
    LEVELS.flatMap((level) => OUTCOMES.map((outcome) => records[level][outcome])),
  );
}

/** Equal for two records that hold the same. */
export function totalsKeyOf(record: EarlierTotals): string {
  return `${countsOf(record)} ${record.countedGames}`;
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
const lesserOf = (a: number[], b: number[]): number[] => a.map((count, at) => Math.min(count, b[at]));

/** Games with no layout are taken to be the same if the records share another game, or agree on them. */
function sharedWithoutLayout(a: EarlierTotals, b: EarlierTotals): number {
  const unnamed = [a, b].map((each) => Math.max(sum(countsOf(each)) - each.countedGames.length, 0));
  const layouts = new Set(a.countedGames);
  if (!b.countedGames.some((layout) => layouts.has(layout)))
    return unnamed[0] === unnamed[1] && sum(lesserOf(countsOf(a), countsOf(b))) >= unnamed[0]
      ? unnamed[0]
      : 0;
  return a.countedGames.length >= MOST_COUNTED_GAMES ? Math.max(...unnamed) : Math.min(...unnamed);
}

/** How a shared game ended was not stored, so it is taken from the count in which the records overlap most. */
export function sumOfEarlier(records: readonly EarlierTotals[]): Totals {
  const sorted = records.toSorted(
    (a, b) => sum(countsOf(b)) - sum(countsOf(a)) || (totalsKeyOf(a) < totalsKeyOf(b) ? -1 : 1),
  );
  const total = countsOf(totalsFrom(() => 0));
  for (const [at, record] of sorted.entries()) {
    const [before, counts] = [sorted.slice(0, at), countsOf(record)];
    const layouts = new Set(before.flatMap(({ countedGames }) => countedGames));
    const overlaps = lesserOf(total, counts);
    let shared =
      record.countedGames.filter((layout) => layouts.has(layout)).length +
      Math.max(0, ...before.map((other) => sharedWithoutLayout(other, record)));
    for (const place of [...counts.keys()].sort((a, b) => overlaps[b] - overlaps[a])) {
      const taken = Math.min(shared, overlaps[place]);
      total[place] += counts[place] - taken;
      shared -= taken;
    }
  }
  return totalsFrom(() => total.shift() as number);
}
