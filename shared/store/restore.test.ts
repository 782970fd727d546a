// Three devices play, and restore each other's backups, in random orders.
import { readFileSync } from 'node:fs';
import { dequal } from 'dequal/lite';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withBlocksResult } from '../data/blocks-results.ts';
import { accuracyAgainst, isCounted, NO_SCORES, totalsOf } from '../data/scores.ts';
import { sessionOf } from '../data/session.ts';
import { DEFAULT_SETTINGS } from '../data/settings.ts';
import { NO_DATED_MARKS, withMark } from '../minroob/position/marks.ts';
import { INTROS } from '../practice/intros.ts';
import { answerTo } from '../practice/rounds.ts';
import { isBegun } from '../puzzles/attempt.ts';
import { SCULPTURES } from '../puzzles/sculptures.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { launch } from '../testing/storage.ts';
import { BACKUP_KINDS, backupOf, formatBackup, parseBackup } from './backup.ts';
import { GAME_DOCUMENT } from './games.ts';
import { GUEST_DOCUMENT } from './guest.ts';
import { DOCUMENT_KINDS } from './kinds.ts';
import { restoreBackup } from './restore.ts';

const SAMPLE = parseBackup(readFileSync(new URL('fixtures/v1/backup.json', import.meta.url))).value;
const backUp = (device) => parseBackup(Buffer.from(formatBackup(backupOf(device.open)).value)).value;
const change = (device, name, changed) => {
  const document = device.open(BACKUP_KINDS[name]);
  document.change(changed(document.value) ?? {});
};
const CUBE = gameWith(4, [0, 21, 22, 41, 42, 25, 26, 37, 38]);
const freeCell = (taken, pick) => [60, 61, 62, 63, 56, 57].filter((cell) => !taken.includes(cell))[pick % 2];

/** For each document, something that a player does to it. `pick` is from 0 to 11, and `now` never repeats. */
const PLAY = {
  settings: (device, pick) =>
    device.settings.change(pick % 3 ? { theme: pick % 2 ? 'dark' : 'light' } : { isMuted: true }),
  scores: (device, pick, now) =>
    change(device, 'scores', (scores) => {
      const game = `${pick % 6}`;
      const result = {
        id: `${game}:${now}`,
        game,
        level: 'keen',
        result: pick < 6 ? 'won' : 'lost',
        wasHelped: pick === 3,
        at: now,
        accuracy: pick / 16,
      };
      return isCounted(scores, game) ? null : { results: [...scores.results, result] };
    }),
  progress: (device, pick) =>
    change(device, 'progress', ({ solves, figures }) => ({
      figures: [
        { id: `figure-${pick % 3}`, start: SCULPTURES[0].start, addedAt: pick, isRemoved: pick > 7 },
        ...figures.filter(({ id }) => id !== `figure-${pick % 3}`),
      ],
      solves: {
        [`a-${pick % 2}`]: { ms: pick % 5, mistakes: pick % 3, hints: 0, isRepeat: false },
        ...solves,
      },
    })),
  puzzle: (device, pick) =>
    change(device, 'puzzle', ({ attempts }) => {
      const id = `a-${pick % 3}`;
      const fresh = {
        ...SAMPLE.puzzle.attempts[0],
        id,
        calls: [],
        marks: NO_DATED_MARKS,
        isRepeat: pick > 9,
      };
      const before = (pick <= 9 && attempts.find((each) => each.id === id)) || fresh;
      const work =
        pick % 4 === 0
          ? { marks: withMark(before.marks, [pick], 'mine', 0) }
          : { calls: [...before.calls, { cell: pick, says: 'safe', opensRuledOut: false }] };
      return { attempts: [{ ...before, ...work }, ...attempts.filter((each) => each.id !== id)] };
    }),
  practice: (device, pick, now) =>
    change(device, 'practice', (record) => {
      const exercise = INTROS[pick % 4];
      const mistakes = record.mistakes.filter(({ id }) => id !== exercise.id);
      return pick < 8
        ? { answers: [...record.answers, answerTo(record, exercise, pick % 3 > 0, now)] }
        : { mistakes: [...mistakes, { ...exercise, played: 0, loss: 0.1 }] };
    }),
  games(device, pick, now) {
    const { current } = device.library;
    const game =
      (pick < 8 ? (pick < 5 ? current : device.library.recentGames()[0]) : null) ??
      sessionOf(`${now}`, saved(playAll(CUBE, [])));
    const cell = freeCell(game.save.moves, pick);
    const work =
      pick % 3 === 0 || cell === undefined
        ? {
            marks: {
              mine: [pick + 1],
              safe: [],
              notes: [{ cells: [pick + 1], bound: 'most', count: 1, style: 0, since: 0 }],
            },
          }
        : { moves: [...game.save.moves, cell] };
    device.handlers.keepGame({ ...game, save: { ...game.save, ...work } });
  },
  blocks(device, pick, now) {
    const { game } = device.handlers.storedBlocks();
    const next =
      game && pick < 8
        ? { game: { ...game, time: game.time + 12 - pick, score: game.score + pick } }
        : { game: { ...SAMPLE.blocks.game, seed: `${now}` }, replaced: game };
    device.handlers.keepBlocks(next);
    if (pick > 5) change(device, 'scores', (scores) => withBlocksResult(scores, next.game, now));
  },
  sketch: (device, pick) =>
    change(device, 'sketch', ({ map }) => {
      const before = map ?? SAMPLE.sketch.map;
      return {
        map: { ...before, filled: before.filled.map((isFilled, cell) => isFilled !== (cell === pick % 6)) },
        ...(pick === 0 && { cleared: before }),
      };
    }),
  skins: (device, pick) =>
    device.handlers.keepSkin({ ...SAMPLE.skins.skins[0], id: `${pick % 2}`, name: `Skin ${pick % 5}` }),
};

const steps = (cells, prefix) => cells.map((_, at) => `${prefix} ${JSON.stringify(cells.slice(0, at + 1))}`);
const marksOf = ({ mine, notes = [] }) => [...mine, ...notes.map((note) => JSON.stringify(note))];
const workOf = ({ id, calls, marks, isRepeat }) => [
  ...steps(calls, `${id} ${isRepeat}`),
  ...marksOf(marks).map((mark) => `${id} mark ${mark}`),
];
const mapOf = (map) => (map?.filled.includes(true) ? `map ${map.filled.map(Number).join('')}` : []);
/** A game that is further includes the points on its way. */
const blocksOf = (game) =>
  game
    ? Array.from({ length: game.score - SAMPLE.blocks.game.score + 1 }, (_, score) => `${game.seed} ${score}`)
    : [];
const NONE = () => [];

/** For each field of each document, what a player would miss of it. Earlier releases' totals have a test of their own. */
const FACTS = {
  settings: Object.fromEntries(
    Object.keys(DEFAULT_SETTINGS).map((key) => [
      key,
      (value) => (dequal(value, DEFAULT_SETTINGS[key]) ? [] : key),
    ]),
  ),
  scores: {
    ...{ againstComputer: NONE, withHelp: NONE, countedGames: NONE, restoredTotals: NONE },
    reviewed: (reviewed) => reviewed.map(({ id }) => `review ${id}`),
    results: (results) => results.map((result) => JSON.stringify(Object.entries(result).sort())),
    blocksResults: ({ marathon, sprint, zen }) =>
      [...marathon, ...sprint, ...zen].map(({ id }) => `listed ${id}`),
  },
  progress: {
    solves: Object.keys,
    figures: (figures) =>
      figures.flatMap(({ id, isRemoved }) => (isRemoved ? id : [id, `${id} on the shelf`])),
  },
  puzzle: {
    attempts: (attempts) => attempts.flatMap(workOf),
    others: (others) => others.flatMap(({ attempt }) => workOf(attempt)),
  },
  practice: {
    answers: (answers) => answers.map(({ id }) => `answer ${id}`),
    mistakes: (mistakes) => mistakes.map(({ id }) => `mistake ${id}`),
    stock: NONE,
  },
  games: {
    games: (games) =>
      games.flatMap(({ save }) => [
        ...steps(save.moves, 'game'),
        ...marksOf(save.marks).map((mark) => `game mark ${mark}`),
      ]),
  },
  blocks: { game: blocksOf, replaced: blocksOf, waiting: (games) => games.flatMap(blocksOf) },
  sketch: { map: mapOf, cleared: mapOf, others: (maps) => maps.flatMap(mapOf) },
  skins: { skins: (skins) => skins.map(({ name }) => name) },
};

const factsOf = (backup) =>
  new Set(
    Object.entries(FACTS).flatMap(([name, fields]) =>
      Object.entries(fields).flatMap(([field, read]) => read(backup[name][field])),
    ),
  );

it('covers every field of every document', () => {
  // The game in progress is backed up among the games, and a guest's page has no Back Up.
  expect(new Set([...Object.values(BACKUP_KINDS), GAME_DOCUMENT, GUEST_DOCUMENT])).toEqual(
    new Set(DOCUMENT_KINDS),
  );
  for (const [name, { fields }] of Object.entries(BACKUP_KINDS))
    expect([name in PLAY, Object.keys(FACTS[name]).sort()]).toEqual([true, Object.keys(fields).sort()]);
});

const anyHistory = fc.array(
  fc.tuple(
    fc.nat(2),
    fc.constantFrom(...Object.keys(PLAY), 'puzzle', 'games', 'restore', 'restore'),
    fc.nat(11),
  ),
  { minLength: 25, maxLength: 50 },
);

function restoreAndCheck(device, files, backup) {
  const before = backUp(device);
  const { code } = restoreBackup(device.open, backup);
  const after = backUp(device);
  expect(factsOf(after)).toEqual(new Set([...factsOf(before), ...factsOf(backup)]));
  if (code !== 'restored') expect(factsOf(after)).toEqual(factsOf(before));
  else expect(after).not.toEqual(before);
  const ids = [device.library.current ?? [], device.open(BACKUP_KINDS.games).value.games]
    .flat()
    .map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  const stored = { ...files };
  expect([restoreBackup(device.open, backup).code === 'restored', files]).toEqual([false, stored]);
}

it('loses nothing, adds nothing the second time, and comes to the same totals in any order', () => {
  fc.assert(
    fc.property(anyHistory, (history) => {
      const files = [{}, {}, {}];
      const devices = files.map((each) => launch(each));
      for (const device of devices) device.handlers.keepGame(sessionOf('dealt', saved(CUBE)));
      for (const [now, [at, deed, pick]] of history.entries())
        if (deed === 'restore') restoreAndCheck(devices[at], files[at], backUp(devices[pick % 3]));
        else PLAY[deed](devices[at], pick, now);
      const backups = devices.map(backUp);
      const totals = devices.map((device, at) => {
        for (const backup of at === 1 ? backups.toReversed() : backups)
          restoreAndCheck(device, files[at], backup);
        const { scores, progress, practice } = backUp(device);
        return [
          totalsOf(scores),
          accuracyAgainst(scores, 'keen'),
          scores.blocksResults.marathon.map(({ result }) => result),
          progress.solves,
          practice.answers.toSorted((a, b) => a.id.localeCompare(b.id)),
          progress.figures.toSorted((a, b) => a.id.localeCompare(b.id)),
        ];
      });
      expect(totals).toEqual([totals[0], totals[0], totals[0]]);
    }),
    { numRuns: 60 },
  );
});

it('opens a puzzle that the backup has solved as solved, and keeps the try that was begun here', () => {
  const [here, there] = [launch({}), launch({})];
  PLAY.puzzle(here, 3);
  PLAY.progress(there, 0);
  restoreBackup(here.open, backUp(there));
  const { attempts, others } = backUp(here).puzzle;
  expect([attempts, others.map(({ attempt }) => isBegun(attempt))]).toEqual([[], [true]]);
});

const earlier = (won, countedGames, lost = 0) => ({
  version: 1,
  againstComputer: { ...NO_SCORES.againstComputer, hard: { won, lost, drawn: 0 } },
  countedGames,
});
const keys = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);

it.each([
  ['share one game', [earlier(3, [1, 2, 3]), earlier(2, [1, 4, 5], 1)], [4, 1]],
  ['noted no layouts', [earlier(2, [], 1), earlier(1, []), earlier(1, [7])], [4, 1]],
  ['are one device at three times', [earlier(2, []), earlier(3, [1]), earlier(4, [1, 2, 3], 1)], [4, 1]],
  ['have outgrown their list', [earlier(5000, keys(0, 5000)), earlier(5010, keys(10, 5010))], [5010, 0]],
])('counts each game once in earlier records that %s', (_, records, [won, lost]) => {
  const backups = records.map((scores) => backUp(launch({ scores })));
  for (const scores of records) {
    const device = launch({ scores });
    for (const backup of [...backups, ...backups]) restoreBackup(device.open, backup);
    expect(totalsOf(backUp(device).scores).againstComputer.hard).toEqual({ won, lost, drawn: 0 });
  }
});
