import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { sessionOf } from '../data/session.ts';
import { DEFAULT_SETTINGS } from '../data/settings.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { range } from '../values.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from './puzzles.ts';
import { readDocument } from './read-document.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';

const MOVES = [10, 11, 12, 13, 14, 15];
const stored = (id: string) => {
  const { save, ...view } = sessionOf(id, saved(playAll(gameWith(3, [4, 22]), MOVES)));
  return { playedAt: 5, file: null, ...view, save };
};

it('reads a whole document, and fills in fields that are newer than it', () => {
  expect(readDocument(SETTINGS_DOCUMENT, '{"version":1,"theme":"dark"}')).toMatchObject({
    value: { ...DEFAULT_SETTINGS, theme: 'dark' },
    state: 'whole',
  });
});

it.each(['', '\0\0\0', '[]', 'null', '{'.repeat(1e5)])('starts afresh from case %#', (text) => {
  expect(readDocument(SETTINGS_DOCUMENT, text)).toMatchObject({ value: DEFAULT_SETTINGS, state: 'damaged' });
});

it('keeps the valid fields beside wrong ones, also within a field', () => {
  const text = JSON.stringify({
    version: 1,
    theme: 'dark',
    zoom: 'big',
    setup: { n: 7, mines: -1, names: ['A', 'B'] },
  });
  expect(readDocument(SETTINGS_DOCUMENT, text)).toMatchObject({
    value: {
      ...DEFAULT_SETTINGS,
      theme: 'dark',
      setup: { ...DEFAULT_SETTINGS.setup, n: 7, names: ['A', 'B'], start: 'blank' },
    },
    state: 'damaged',
  });
});

it('keeps the valid games of a list', () => {
  const text = JSON.stringify({
    version: 1,
    games: [stored('a'), { ...stored('b'), save: {} }, 7, stored('c')],
  });
  expect(readDocument(RECENT_GAMES_DOCUMENT, text).value.games).toEqual([stored('a'), stored('c')]);
});

it('keeps the moves before the cut in a truncated game, and invents none', () => {
  const text = JSON.stringify({ version: 1, game: stored('a') });
  const cut = text.slice(0, text.lastIndexOf('14') + 1);
  for (const tail of ['', '\0\0\0']) {
    expect(readDocument(GAME_DOCUMENT, cut + tail).value.game?.save.moves).toEqual([10, 11, 12, 13]);
  }
  fc.assert(
    fc.property(fc.nat(text.length - 1), (length) => {
      const { value, state } = readDocument(GAME_DOCUMENT, text.slice(0, length));
      const moves = value.game?.save.moves ?? [];
      expect([state, moves]).toEqual(['damaged', MOVES.slice(0, moves.length)]);
    }),
  );
});

it.each([{ cursor: 99 }, { axis: 3 }, { playedAt: '1' }, { file: 1 }, { id: null }])(
  'keeps a game despite %j',
  (wrong) => {
    const game = { ...stored('a'), ...wrong };
    const current = readDocument(GAME_DOCUMENT, JSON.stringify({ version: 1, game }));
    const recent = readDocument(RECENT_GAMES_DOCUMENT, JSON.stringify({ version: 1, games: [game] }));
    expect([current.value.game?.save, recent.value.games[0].save]).toEqual([game.save, game.save]);
    expect([current.state, recent.state]).toEqual(['damaged', 'damaged']);
  },
);

it('gives an earlier release’s settings and scores what has been added since', () => {
  const { start: _start, ...setup } = DEFAULT_SETTINGS.setup;
  expect(readDocument(SETTINGS_DOCUMENT, JSON.stringify({ version: 1, setup }))).toMatchObject({
    value: { setup: { start: 'blank' } },
    state: 'whole',
  });
  const scores = {
    version: 1,
    withHelp: { hard: { won: 1, lost: 0, drawn: 0 } },
    blocks: { marathon: null, sprint: 9, zen: null },
  };
  expect(readDocument(SCORES_DOCUMENT, JSON.stringify(scores))).toMatchObject({
    value: {
      withHelp: { hard: { won: 1 }, keen: { won: 0 } },
      blocksResults: { sprint: [{ result: 9, at: null }] },
    },
    state: 'whole',
  });
});

it('keeps the calls before the cut in a truncated puzzle, and lets it set no record', () => {
  const stored = readFileSync(new URL('fixtures/v1/puzzle.json', import.meta.url), 'utf8');
  const [attempt] = readDocument(PUZZLE_DOCUMENT, stored).value.attempts;
  const [{ id }, calls] = [attempt, [attempt.calls[0], { ...attempt.calls[0], cell: 0 }]];
  const text = JSON.stringify({ version: 1, attempts: [{ ...attempt, calls }] });
  const cut = text.slice(0, text.indexOf('"says"', text.indexOf('"says"') + 1));
  expect(readDocument(PUZZLE_DOCUMENT, cut).value.attempts).toMatchObject([
    { id, calls: calls.slice(0, 1), isRepeat: true },
  ]);
});

it('checks each of many solves a few times, however many there are beside a wrong one', () => {
  let checks = 0;
  const counted = z.number().check(z.refine(() => ++checks > 0));
  const kind = { ...PROGRESS_DOCUMENT, fields: { solves: z.record(z.string(), counted) } };
  const solves = { wrong: 'x', ...Object.fromEntries(range(500).map((at) => [`a-${at}`, at])) };
  expect(Object.keys(readDocument(kind, JSON.stringify({ version: 1, solves })).value.solves)).toHaveLength(
    500,
  );
  expect(checks).toBeLessThan(5 * 500);
});

it('reads the highest stored count as one that can still be added to', () => {
  const solves = { 'a-1': { ms: Number.MAX_SAFE_INTEGER, mistakes: 0, hints: 0, isRepeat: false } };
  const { value, state } = readDocument(PROGRESS_DOCUMENT, JSON.stringify({ version: 1, solves }));
  expect([state, Number.isSafeInteger(value.solves['a-1'].ms + 1e9)]).toEqual(['whole', true]);
});
