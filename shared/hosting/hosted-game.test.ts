import { expect, it } from 'vitest';
import { openSave } from '../minroob/files/save.ts';
import { PROPOSALS } from '../minroob/match/invitation.ts';
import { MatchHost } from '../minroob/match/match-host.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { TestHost } from '../testing/hosting.ts';

const VERSUS = { computer: { seat: 2, level: 'easy' }, help: 'allowed' };
const saveAfter = (moves, fields = {}) => saved(playAll(gameWith(2, [0, 1]), moves), fields);
const brief = ({ id, save }) => `${id} ${save.moves.join('')}|${save.undone.join('')}`;

function hosting(moves: number[], fields = {}) {
  const host = new TestHost(saveAfter(moves, fields), {
    server: { serve() {}, showLink() {}, newSecret: () => 'a'.repeat(32) },
  });
  /** The game in progress and then Recent Games, once this much time has passed. */
  function storedAfter(ms: number) {
    host.clock.pass(ms);
    return [host.library.current, ...host.library.recentGames()].map(brief);
  }
  return {
    host,
    game: host.game,
    storedAfter,
    move: (cell: number) => host.game.act({ type: 'move', cell }),
  };
}

it('stores a move at once, and looking around later', () => {
  const { host, game, move, storedAfter } = hosting([7]);
  move(6);
  expect(storedAfter(0)).toEqual(['first 76|']);
  game.lookFrom({ cursor: 3, axis: 'row' });
  const cursors = [100, 100].map((ms) => storedAfter(ms) && host.library.current.cursor);
  expect(cursors).toEqual([0, 3]);
});

it('stores what is waiting when it closes, and nothing afterwards', () => {
  const { game, move, storedAfter } = hosting([]);
  move(7);
  game.close();
  move(6);
  expect(storedAfter(1000)).toEqual(['first 7|']);
});

it.each([
  [[6, 5], ['first 73|']],
  [
    [6, 5, 4],
    ['first 73|', 'id-1 7654|'],
  ],
  [
    [0, 1],
    ['id-1 73|', 'first 701|'],
  ],
])('keeps the undone moves %j if they are worth it, and says so', (undone, expected) => {
  const { host, move, storedAfter } = hosting([7], { undone });
  move(3);
  expect([storedAfter(0), host.notices.length]).toEqual([expected, expected.length - 1]);
});

it('keeps even one move that playing from an earlier position drops, and notes where the two part', () => {
  const { game, storedAfter } = hosting([7, 6]);
  game.act({ type: 'play-from', ply: 1 });
  expect([storedAfter(0), game.session().save.branchedAt]).toEqual([['first 7|', 'id-1 76|'], 1]);
});

it('remembers a hint through an invitation that is cancelled', () => {
  const { game } = hosting([], VERSUS);
  game.act({ type: 'use-help' });
  for (const secret of ['a', 'b']) game.act({ type: 'invite', secret: secret.repeat(32) });
  game.act({ type: 'end-invitation', computer: VERSUS.computer });
  expect(game.session().save.help).toBe('used');
});

it('lets the computer answer after a pause, but not once the move is undone or the game is out of sight', () => {
  const { game, move, storedAfter } = hosting([], VERSUS);
  move(7);
  expect(storedAfter(600)).toEqual(['first 7|']);
  game.act({ type: 'rewind', ply: 0 });
  expect(storedAfter(5000)).toEqual(['first |7']);
  move(6);
  game.setShown(false);
  expect(storedAfter(5000)).toEqual(['first 6|']);
  game.setShown(true);
  expect(storedAfter(650)).toEqual(['first 60|']);
});

it('lets the computer’s seat do nothing but move, and a person give up only for themselves', () => {
  const { match, referee } = openSave(saveAfter([7], VERSUS));
  const host = new MatchHost(match, referee);
  const actions = [
    { type: 'resign' },
    { type: 'rewind', ply: 0 },
    { type: 'use-help' },
    { type: 'invite', secret: '' },
    ...PROPOSALS.map((kind) => ({ type: 'propose', kind })),
  ];
  expect(actions.filter((action) => host.act(2, action))).toEqual([]);

  const { game } = hosting([7], VERSUS);
  game.act({ type: 'resign' });
  expect(game.match.state.scene.outcome).toBe(2);
});

it('records the first result, which stays whatever is undone', () => {
  const { host, game, move } = hosting([0, 7], { ...VERSUS, start: gameWith(2, [0, 1, 2]).start });
  move(1);
  game.act({ type: 'propose', kind: 'end-early' });
  game.act({ type: 'reopen' });
  host.clock.pass(1000);
  expect(game.match.state.isFinished).toBe(true);
  expect(host.results).toMatchObject([{ result: 'won', wasHelped: false }]);
});
