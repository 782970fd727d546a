import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { totalsOf } from '../data/scores.ts';
import { sessionOf } from '../data/session.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { launch } from '../testing/storage.ts';
import { range } from '../values.ts';
import { backupOf, formatBackup, parseBackup } from './backup.ts';
import { PROGRESS_DOCUMENT } from './puzzles.ts';
import { restoreBackup } from './restore.ts';
import { SCORES_DOCUMENT } from './scores.ts';

const FIXTURE = readFileSync(new URL('fixtures/v1/backup.json', import.meta.url), 'utf8');
const parse = (text: string, encoding = 'utf8') => parseBackup(Buffer.from(text, encoding));
const backUp = (device) => parse(formatBackup(backupOf(device.open)).value).value;
const countsOf = (items = []) => Object.fromEntries(items.map(({ kind, count }) => [kind, count]));
const restore = (device, backup) => countsOf(restoreBackup(device.open, backup).items);
const session = (id, moves, mine = 0) =>
  sessionOf(id, saved(playAll(gameWith(4, [mine, 21, 22, 41, 42, 25, 26, 37, 38]), moves)));
const solve = (ms, more = {}) => ({ ms, mistakes: 0, hints: 0, isRepeat: false, ...more });

it('brings all of a backup of version 1 to a new device, and nothing the second time', () => {
  const [files, backup] = [{}, parse(FIXTURE).value];
  const device = launch(files);
  expect(Object.keys(restore(device, backup))).toEqual(
    expect.arrayContaining([
      'games',
      'solves',
      'attempts',
      'skins',
      'records',
      'settings',
      'blocks',
      'sketch',
    ]),
  );
  const { progress, scores, skins, sketch, blocks } = JSON.parse(FIXTURE);
  expect(['progress', 'skins'].map(device.json)).toMatchObject([progress, skins]);
  expect([device.json('sketch').map, device.json('blocks').game]).toEqual([sketch.map, blocks.game]);
  expect(scores).toMatchObject(totalsOf(device.open(SCORES_DOCUMENT).value));
  const before = { ...files };
  expect([restore(device, backup), files]).toEqual([{}, before]);
});

it('reads a backup as an editor may have saved it again', () => {
  const spread = `\ufeff${JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
  expect([parse(spread), parse(spread, 'utf16le')]).toEqual([parse(FIXTURE), parse(FIXTURE)]);
});

it.each([
  ['emptyFile', ' '],
  ['notABackup', '{"format":"minroob","version":1}'],
  ['notABackup', 'hello'],
  ['backupCut', FIXTURE.slice(0, 900)],
  ['newerVersion', '{"format":"minroob-backup","version":2}'],
  ['backupNewer', FIXTURE.replace('"progress":{"version":1', '"progress":{"version":2')],
  ['badField', FIXTURE.replace('"solves":{', '"solves":{"a":1,')],
])('refuses a file as %s', (code, text) => expect(parse(text).problem.code).toBe(code));

it('keeps the better solve and the settings chosen here, and says what it left', () => {
  const [here, there] = [launch({}), launch({})];
  here
    .open(PROGRESS_DOCUMENT)
    .change({ solves: { 'a-1': solve(5, { hints: 1 }), 'a-2': solve(5), 'a-3': solve(9) } });
  there.open(PROGRESS_DOCUMENT).change({
    solves: { 'a-1': solve(9), 'a-2': solve(1, { isRepeat: true, star: 'silver' }), 'a-3': solve(7) },
  });
  here.settings.change({ theme: 'dark' });
  there.settings.change({ theme: 'light', isMuted: true });
  expect(restore(here, backUp(there))).toEqual({ solves: 2, settings: 1 });
  const { code, leftOut } = restoreBackup(here.open, backUp(there));
  expect([code, countsOf(leftOut)]).toEqual(['nothingAdded', { solves: 1, settings: 1 }]);
  expect(['progress', 'settings'].map(here.json)).toMatchObject([
    { solves: { 'a-1': solve(9), 'a-2': solve(5), 'a-3': solve(7) } },
    { theme: 'dark', isMuted: true },
  ]);
});

it('takes in the games of other tabs', () => {
  const [tab, other] = [launch({}), launch({})];
  tab.handlers.keepGame(session('one', [63]));
  other.handlers.keepGame(session('two', [62]));
  other.handlers.keepBlocks(parse(FIXTURE).value.blocks);
  const { games, blocks } = backupOf(tab.open, [other.open]);
  expect([games.games.map(({ id }) => id), blocks.waiting[0]]).toEqual([
    ['one', 'two'],
    other.json('blocks').game,
  ]);
});

it('keeps restored games longest in a full list', () => {
  const [here, there] = [launch({}), launch({})];
  const resigned = (id, mine) => {
    const { save, ...rest } = session(id, [63], mine);
    return { ...rest, save: { ...save, version: 2, ending: { reason: 'resigned', winner: 1 } } };
  };
  for (const at of range(51)) here.handlers.keepGame(resigned(`${at}`, 0));
  for (const at of range(5)) there.handlers.keepGame(resigned(`restored-${at}`, at + 1));
  restore(here, backUp(there));
  for (const at of range(45)) here.handlers.keepGame(resigned(`next-${at}`, 0));
  expect(here.library.recentGames().filter(({ id }) => id.startsWith('restored'))).toHaveLength(5);
});
