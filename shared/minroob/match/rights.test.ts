import { expect, it } from 'vitest';
import { hostPuzzle } from '../../puzzles/calls.ts';
import { Friends } from '../../testing/friends.ts';
import { gameWith, playAll, saved } from '../../testing/games.ts';
import { openSave } from '../files/save.ts';
import { NO_DATED_MARKS } from '../position/marks.ts';
import { sceneAt } from '../rules/line.ts';
import { MatchStore } from './match-store.ts';
import { rightsOf, seatHere } from './rights.ts';

const GAME = gameWith(2, [0, 1, 2]);
const [BEGUN, FINISHED] = [[7], [0, 1, 2]];
const here = (moves, fields = {}) =>
  new MatchStore(openSave(saved(playAll(GAME, moves), fields)).match).state;
const versus = (seat) => ({ computer: { seat, level: 'easy' }, help: 'allowed' });
function withFriend(moves) {
  const pair = new Friends(saved(GAME));
  pair.play(...moves);
  return pair.hosted.match.state;
}
const puzzle = hostPuzzle({ start: { n: 2, mines: [0], opened: [7] }, calls: [], marks: NO_DATED_MARKS })
  .match.state;
function granted(state, seat, shown = state.scene) {
  const { propose, ...rights } = rightsOf(state, seat ?? seatHere(state, shown), shown);
  return Object.entries({ ...rights, ...propose })
    .flatMap(([right, isGranted]) => (isGranted ? right : []))
    .join(' ');
}

it.each([
  ['move rewind resign odds hint mark save invite', here(BEGUN, { help: 'allowed' })],
  ['move rewind resign mark save invite', here(BEGUN)],
  ['rewind odds mark review save invite rematch', here(FINISHED)],
  ['rewind resign odds mark save invite', here(BEGUN, versus(2))],
  ['move', here(BEGUN, versus(2)), 2],
  ['move resign mark invite help', withFriend([])],
  ['resign mark invite take-back help', withFriend(BEGUN)],
  ['move resign connect help', withFriend(BEGUN), 2],
  ['odds mark review save invite rematch', withFriend(FINISHED)],
  ['move hint mark save', puzzle],
])('grants "%s" in case %#', (rights, state, seat) => expect(granted(state, seat)).toBe(rights));

it('lets a finished game be studied with help, and not played, at an earlier position', () => {
  const state = here(FINISHED);
  expect(granted(state, undefined, sceneAt(state.match.line, 1))).toBe(
    'rewind odds hint mark review save invite rematch',
  );
});
