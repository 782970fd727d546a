import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_SCORES, withResult } from '../data/scores.ts';
import { sessionOf } from '../data/session.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { launch } from '../testing/storage.ts';
import { range } from '../values.ts';
import { backupOf, formatBackup, parseBackup } from './backup.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from './puzzles.ts';
import { missingSkins, restoreBackup } from './restore.ts';
import { SCORES_DOCUMENT } from './scores.ts';

const FIXTURE = readFileSync(new URL('fixtures/v1/backup.json', import.meta.url), 'utf8');
const parse = (text: string, encoding = 'utf8') => parseBackup(Buffer.from(text, encoding));
const backUp = (device) => parse(formatBackup(backupOf(device.open, device.handlers.ownSkins())).value).value;
function restore(device, backup) {
  const skins = missingSkins(device.handlers.ownSkins(), backup);
  skins.forEach(device.handlers.keepSkin);
  const { items = [] } = restoreBackup(device.open, backup, skins.length);
  return Object.fromEntries(items.map(({ kind, count }) => [kind, count]));
}
const session = (id, moves, mine = 0) =>
  sessionOf(id, saved(playAll(gameWith(4, [mine, 21, 22, 41, 42, 25, 26, 37, 38]), moves)));
const solve = (ms, more = {}) => ({ ms, mistakes: 0, hints: 0, isRepeat: false, ...more });

it('brings all of a backup of version 1 to a new device, and nothing the second time', () => {
  const [files, backup] = [{}, parse(FIXTURE).value];
  const device = launch(files);
  expect(Object.keys(restore(device, backup))).toEqual([
    'games',
    'solves',
    'attempts',
    'skins',
    'records',
    'settings',
    'blocks',
    'sketch',
  ]);
  const { progress, scores, skins, sketch, blocks } = JSON.parse(FIXTURE);
  expect(['progress', 'scores', 'skins', 'sketch', 'blocks'].map(device.json)).toEqual([
    progress,
    scores,
    skins,
    sketch,
    blocks,
  ]);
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

it('keeps the better solve, both devices’ results, and the settings chosen here', () => {
  const [here, there] = [launch({}), launch({})];
  here
    .open(PROGRESS_DOCUMENT)
    .change({ solves: { 'a-1': solve(5, { hints: 1 }), 'a-2': solve(5), 'a-3': solve(9) } });
  there
    .open(PROGRESS_DOCUMENT)
    .change({ solves: { 'a-1': solve(9), 'a-2': solve(1, { mistakes: 1 }), 'a-3': solve(7) } });
  for (const [key, device] of [here, there].entries())
    device
      .open(SCORES_DOCUMENT)
      .change(withResult(NO_SCORES, { key, level: 'keen', result: 'won', wasHelped: false }));
  here.settings.change({ theme: 'dark' });
  there.settings.change({ theme: 'light', isMuted: true });
  expect(restore(here, backUp(there))).toEqual({ solves: 2, records: 1, settings: 1 });
  expect(restore(here, backUp(there))).toEqual({});
  expect(['progress', 'scores', 'settings'].map(here.json)).toMatchObject([
    { solves: { 'a-1': solve(9), 'a-2': solve(5), 'a-3': solve(7) } },
    { againstComputer: { keen: { won: 2 } } },
    { theme: 'dark', isMuted: true },
  ]);
});

it('joins the calls of a puzzle that was begun on both', () => {
  const [here, there, [attempt]] = [launch({}), launch({}), parse(FIXTURE).value.puzzle.attempts];
  const withCall = (cell) => ({
    attempts: [{ ...attempt, calls: [{ cell, says: 'safe', opensRuledOut: false }] }],
  });
  here.open(PUZZLE_DOCUMENT).change(withCall(1));
  there.open(PUZZLE_DOCUMENT).change(withCall(2));
  expect([restore(here, backUp(there)), restore(here, backUp(there))]).toEqual([{ attempts: 1 }, {}]);
  expect(here.json('puzzle').attempts[0].calls.map(({ cell }) => cell)).toEqual([1, 2]);
});

it('loses no game of either device, even with a full list or the same ids', () => {
  const games = fc.uniqueArray(fc.tuple(fc.nat(15), fc.subarray([60, 61, 62, 63], { minLength: 1 })), {
    selector: ([mine]) => mine,
  });
  fc.assert(
    fc.property(games, games, (...lists) => {
      const [here, there] = lists.map((list) => {
        const device = launch({});
        for (const [mine, moves] of list) device.handlers.keepGame(session(`${mine}`, moves, mine));
        return device;
      });
      restore(here, backUp(there));
      const kept = backUp(here).games.games.map(({ save }) => `${save.start.mines[0]}:${save.moves}`);
      for (const [mine, moves] of lists.flat())
        expect(kept.some((text) => text.startsWith(`${mine}:${moves}`))).toBe(true);
      expect(restore(here, backUp(there))).toEqual({});
    }),
    { numRuns: 25 },
  );
  const [here, there] = [launch({}), launch({})];
  for (const at of range(51)) here.handlers.keepGame(session(`${at}`, [63]));
  for (const at of range(5)) there.handlers.keepGame(session(`${at}`, [63], at + 1));
  restore(here, backUp(there));
  here.handlers.keepGame(session('next', [62]));
  expect(here.library.recentGames()).toHaveLength(55);
});
