// Adds a backup to what is stored. It takes nothing away, and a second time it finds nothing to add.

import { dequal } from 'dequal/lite';
import { MODES } from '../blocks/state.ts';
import { ranked } from '../data/blocks-results.ts';
import { countsOf, type EarlierTotals } from '../data/earlier-totals.ts';
import { DEFAULT_SETTINGS, type Settings } from '../data/settings.ts';
import type { CountedItem, Notice } from '../messages/notice.ts';
import { isBegun } from '../puzzles/attempt.ts';
import { betterSolve } from '../puzzles/solves.ts';
import { BACKUP_KINDS, type Backup } from './backup.ts';
import { blocksGamesOf } from './blocks.ts';
import * as compare from './comparisons.ts';
import type { DocumentKind, OpenDocument } from './document.ts';
import { GAME_DOCUMENT } from './games.ts';
import { PROGRESS_DOCUMENT } from './puzzles.ts';
import { mapsOf } from './sketch.ts';
import { unionOf, withFreeIds } from './union.ts';

type Counts = Partial<Record<CountedItem['kind'], number>>;

interface Outcome<T> {
  readonly change: Partial<T>;
  readonly added: Counts;
  /** What cannot be kept twice, and stays as it is here. */
  readonly leftOut?: Counts;
}

type Restorer<Name extends keyof Backup> = (
  own: Backup[Name],
  other: Backup[Name],
  open: OpenDocument,
) => Outcome<Backup[Name]>;

/** These are about one device. */
export const LOCAL_SETTINGS = ['zoom', 'hasHeardOfErasure'];

const settings: Restorer<'settings'> = (own, other) => {
  const differing = (Object.keys(other) as (keyof Settings)[]).filter(
    (key) =>
      !LOCAL_SETTINGS.includes(key) &&
      !dequal(other[key], DEFAULT_SETTINGS[key]) &&
      !dequal(other[key], own[key]),
  );
  const taken = differing.filter((key) => dequal(own[key], DEFAULT_SETTINGS[key]));
  return {
    change: Object.fromEntries(taken.map((key) => [key, other[key]])),
    added: { settings: taken.length },
    leftOut: { settings: differing.length - taken.length },
  };
};

const scores: Restorer<'scores'> = (own, other) => {
  const earlier = [other, ...other.restoredTotals]
    .map(
      ({ againstComputer, withHelp, countedGames }): EarlierTotals => ({
        againstComputer,
        withHelp,
        countedGames,
      }),
    )
    .filter((each) => countsOf(each).some(Boolean));
  const totals = unionOf([own, ...own.restoredTotals], earlier, compare.EARLIER_TOTALS);
  const results = unionOf(own.results, other.results, compare.RESULTS);
  const reviewed = unionOf(own.reviewed, other.reviewed, compare.REVIEWS);
  const blocksResults = { ...own.blocksResults };
  let [listed, unlisted] = [0, 0];
  for (const mode of MODES) {
    const union = unionOf(own.blocksResults[mode], other.blocksResults[mode], compare.blocksResults(mode));
    blocksResults[mode] = ranked([...union.own, ...union.added], mode);
    const count = blocksResults[mode].filter((each) => !own.blocksResults[mode].includes(each)).length;
    [listed, unlisted] = [listed + count, unlisted + union.count - count];
  }
  return {
    change: {
      restoredTotals: [...own.restoredTotals, ...totals.added],
      results: [...results.own, ...results.added],
      reviewed: [...reviewed.added, ...reviewed.own],
      blocksResults,
    },
    added: { records: totals.count + results.count + reviewed.count, blocksResults: listed },
    leftOut: { blocksResults: unlisted },
  };
};

const progress: Restorer<'progress'> = ({ solves, ...own }, other) => {
  const figures = unionOf(own.figures, other.figures, compare.FIGURES);
  const differing = Object.entries(other.solves).filter(([id, solve]) => !dequal(solves[id], solve));
  const better = differing.filter(([id, solve]) => !solves[id] || betterSolve(solves[id], solve) === solve);
  return {
    change: {
      solves: { ...solves, ...Object.fromEntries(better) },
      figures: [...figures.own, ...figures.added],
    },
    added: { solves: better.length, figures: figures.count },
    leftOut: { solves: differing.length - better.length },
  };
};

/** A puzzle opens on one attempt. The others wait, and so does a first try at a puzzle that is solved. */
const puzzle: Restorer<'puzzle'> = (own, other, open) => {
  const { solves } = open(PROGRESS_DOCUMENT).value;
  const allOf = ({ attempts, others }: typeof own): typeof attempts => [
    ...attempts,
    ...others.map(({ attempt }) => attempt),
  ];
  const brought = allOf(other).map((attempt) => ({ ...attempt, isOnTable: false }));
  const union = unionOf(allOf(own), brought.filter(isBegun), compare.ATTEMPTS);
  const first = new Map<string, (typeof brought)[number]>();
  const others: typeof brought = [];
  for (const attempt of [...union.own, ...union.added]) {
    const isOutdone = solves[attempt.id] !== undefined && !attempt.isRepeat;
    if (!isOutdone && !first.has(attempt.id)) first.set(attempt.id, attempt);
    else if (isBegun(attempt)) others.push(attempt);
  }
  return {
    change: {
      attempts: [...first.values()],
      others: withFreeIds(
        others.map((attempt) => ({ id: attempt.id, attempt })),
        [],
      ),
    },
    added: { attempts: union.count },
  };
};

/** The stock is cut again at no loss, so it stays behind. */
const practice: Restorer<'practice'> = (own, other) => {
  const answers = unionOf(own.answers, other.answers, compare.ANSWERS);
  const mistakes = unionOf(own.mistakes, other.mistakes, compare.MISTAKES);
  return {
    change: { answers: [...answers.own, ...answers.added], mistakes: [...mistakes.own, ...mistakes.added] },
    added: { practice: answers.count + mistakes.count },
  };
};

/** They go to the head of the list, so they are the last that a full list lets go. */
const games: Restorer<'games'> = (own, other, open) => {
  const { game: current } = open(GAME_DOCUMENT).value;
  const all = [...own.games, ...(current ? [current] : [])];
  const brought = other.games.map(({ visit: _visit, ...game }) => ({ ...game, file: null }));
  const union = unionOf(all, brought, compare.games(current?.id));
  return {
    change: { games: [...withFreeIds(union.added, all), ...union.own.slice(0, own.games.length)] },
    added: { games: union.count },
  };
};

const blocks: Restorer<'blocks'> = (own, other) => {
  const brought = blocksGamesOf(other).filter(({ score }) => score > 0);
  const union = unionOf(blocksGamesOf(own), brought, compare.BLOCKS_GAMES);
  const game = (own.game ? union.own.shift() : other.game?.score ? union.added.shift() : null) ?? null;
  const [replaced = null, ...waiting] = [...union.own, ...union.added];
  // A restart takes the place of `replaced`, so none that is restored goes there.
  const change = own.replaced || !replaced ? { replaced, waiting } : { waiting: [replaced, ...waiting] };
  return { change: { game, ...change }, added: { blocks: union.count } };
};

/** The restored map is shown if it has all the strokes of the one here, which then waits: they may have been erased. */
const sketch: Restorer<'sketch'> = (own, other) => {
  const { added } = unionOf(mapsOf(own), mapsOf(other), compare.MAPS);
  const fuller = added.find((map) => map === other.map && (!own.map || compare.coversMap(map, own.map)));
  const waiting = added.flatMap((map) => (map === fuller ? (own.map ?? []) : map));
  return {
    change: { map: fuller ?? own.map, others: [...own.others, ...waiting] },
    added: { sketch: added.length },
  };
};

const skins: Restorer<'skins'> = (own, other) => {
  const { added } = unionOf(own.skins, other.skins, compare.SKINS);
  return {
    change: { skins: [...own.skins, ...withFreeIds(added, own.skins)] },
    added: { skins: added.length },
  };
};

/** The solves come before the attempts, which depend on them. */
const RESTORERS: { readonly [Name in keyof Backup]: Restorer<Name> } = {
  games,
  progress,
  puzzle,
  practice,
  skins,
  scores,
  settings,
  blocks,
  sketch,
};

function itemsOf(counts: Counts = {}): CountedItem[] {
  return Object.entries(counts).flatMap(([kind, count]) =>
    count > 0 ? ({ kind, count } as CountedItem) : [],
  );
}

function restoreDocument<Name extends keyof Backup>(
  name: Name,
  open: OpenDocument,
  backup: Backup,
): Outcome<Backup[Name]> {
  const document = open(BACKUP_KINDS[name] as unknown as DocumentKind<Backup[Name]>);
  const { value } = document;
  const outcome = RESTORERS[name](value, backup[name], open);
  if (!dequal({ ...value, ...outcome.change }, value)) document.change(outcome.change);
  return outcome;
}

/** Says what was added, and what was not. */
export function restoreBackup(open: OpenDocument, backup: Backup): Notice {
  const outcomes = (Object.keys(RESTORERS) as (keyof Backup)[]).map((name) =>
    restoreDocument(name, open, backup),
  );
  const items = outcomes.flatMap(({ added }) => itemsOf(added));
  const leftOut = outcomes.flatMap((outcome) => itemsOf(outcome.leftOut));
  if (items.length + leftOut.length === 0) return { code: 'nothingRestored' };
  return { code: items.length > 0 ? 'restored' : 'nothingAdded', items, leftOut };
}
