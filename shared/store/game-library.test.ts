import { expect, it } from 'vitest';
import { sessionOf } from '../data/session.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { range } from '../values.ts';
import { fingerprintOf, GameLibrary, hasUnsavedMoves, MOST_UNFINISHED } from './game-library.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT, type StoredGame } from './games.ts';

function openLibrary(afterWrite = () => {}, notices = []) {
  const inMemory = <T extends object>(value: T) => ({
    value,
    change(change: Partial<T>) {
      this.value = { ...this.value, ...change };
      afterWrite();
    },
  });
  const recent = inMemory(RECENT_GAMES_DOCUMENT.fresh);
  const current = inMemory(GAME_DOCUMENT.fresh);
  return new GameLibrary(
    () => current,
    () => recent,
    ({ code }) => notices.push(code),
  );
}

const session = (id: string, moves = [1], layer = 0) =>
  sessionOf(id, saved(playAll(gameWith(2, [0]), moves), { currentLayer: layer }));
const recentIds = (library: GameLibrary) => library.recentGames().map(({ id }) => id);

it('keeps fifty replaced games, the latest first, and an unfinished one outlasts the finished', () => {
  const library = openLibrary();
  for (const number of range(60)) library.keep(session(`${number}`, number === 0 ? [1] : [0]), number);
  expect(recentIds(library)).toEqual([...range(49).map((back) => `${58 - back}`), '0']);
});

it('lets an unfinished game go only when there are very many, and says so', () => {
  const notices = [];
  const library = openLibrary(undefined, notices);
  for (const number of range(MOST_UNFINISHED + 1)) library.keep(session(`${number}`), number);
  expect([recentIds(library).at(-1), notices]).toEqual(['0', []]);
  library.keep(session('next'), 0);
  expect([recentIds(library).at(-1), notices]).toEqual(['1', ['gameDropped']]);
});

it('lets unplayed cubes go before played ones', () => {
  const library = openLibrary();
  library.keep(session('played'), 0);
  for (const number of range(60)) library.keep(session(`${number}`, []), number);
  expect(recentIds(library)).toContain('played');
});

it('has every game stored after each write of a switch, even with a full list', () => {
  const counts: number[] = [];
  const library = openLibrary(() => counts.push(new Set([library.current?.id, ...recentIds(library)]).size));
  for (const number of range(51)) library.keep(session(`${number}`), number);
  counts.length = 0;
  library.keep(session('0'), 99);
  expect(counts).toEqual([51, 51, 51]);
  expect(library.current).toMatchObject({ id: '0', playedAt: 0 });
});

it('remembers a game’s file, and knows moves from looking around', () => {
  const library = openLibrary();
  const isUnsaved = () => hasUnsavedMoves(library.current as StoredGame);
  library.keepLoaded(session('a'), 0, {
    path: 'a.minroob',
    kind: 'save',
    fingerprint: fingerprintOf(session('a').save),
  });
  library.keep(session('b'), 1);
  expect(isUnsaved()).toBe(true);
  expect(library.recentGames()[0]).not.toHaveProperty('file');
  library.keep(session('a', [1], 1), 2);
  expect([library.current?.file?.path, isUnsaved()]).toEqual(['a.minroob', false]);
  library.keep(session('a', [1, 2]), 3);
  expect(isUnsaved()).toBe(true);
});

it('lists idle cubes after played and loaded ones, and can forget a game and put it back', () => {
  const library = openLibrary();
  library.keep(session('played'), 0);
  library.keepLoaded(session('loaded', []), 1);
  for (const id of ['idle', 'current']) library.keep(session(id, []), 2);
  library.forget('loaded');
  expect(recentIds(library)).toEqual(['played', 'idle']);
  library.unforget();
  expect(recentIds(library)).toEqual(['loaded', 'played', 'idle']);
});
