import { expect, it } from 'vitest';
import { hostPuzzle } from '../../puzzles/calls.ts';
import { Friends } from '../../testing/friends.ts';
import { gameWith, playAll, saved } from '../../testing/games.ts';
import { openSave } from '../files/save.ts';
import { NO_DATED_MARKS } from '../position/marks.ts';
import { sceneAt } from '../rules/line.ts';
import { MatchStore } from './match-store.ts';
import { rightsOf } from './rights.ts';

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
const granted = ({ propose, ...rights }) =>
  Object.entries({ ...rights, ...propose })
    .flatMap(([right, value]) => (value === true ? right : value ? `${right}:${value}` : []))
    .join(' ');

it.each([
  ['move rewind resign:2 odds hint save', here(BEGUN, { help: 'allowed' })],
  ['move rewind resign:2 save', here(BEGUN)],
  ['rewind odds review save rematch', here(FINISHED)],
  ['rewind resign:1 odds save', here(BEGUN, versus(2))],
  ['move resign:1 help', withFriend([])],
  ['resign:1 take-back help', withFriend(BEGUN)],
  ['odds review save rematch', withFriend(FINISHED)],
  ['move hint save', puzzle],
])('grants "%s" in case %#', (rights, state) => expect(granted(rightsOf(state))).toBe(rights));

it('lets a finished game be studied with help, and not played, at an earlier position', () => {
  const state = here(FINISHED);
  expect(granted(rightsOf(state, sceneAt(state.match.line, 1)))).toBe('rewind odds hint review save rematch');
});
