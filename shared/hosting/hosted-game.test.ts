import { beforeEach, expect, it, vi } from 'vitest';
import { sessionOf } from '../data/session.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { testPorts } from '../testing/hosting.ts';
import { HostedGame } from './hosted-game.ts';

beforeEach(() => void vi.useFakeTimers());

function host(moves: number[], fields = {}) {
  const log: string[] = [];
  const logger =
    (verb: string) =>
    ({ id, save }) =>
      log.push(`${verb} ${id} ${save.moves.join('')}|${save.undone.join('')}`);
  const game = new HostedGame(
    sessionOf('first', saved(playAll(gameWith(2, [0, 1]), moves), fields)),
    testPorts({
      storage: { keep: logger('keep'), archive: logger('archive') },
      onArchived: () => log.push('told'),
      defer(work, ms) {
        const timer = setTimeout(work, ms);
        return () => clearTimeout(timer);
      },
    }),
  );
  const after = (ms: number) => vi.advanceTimersByTime(ms) && log.splice(0);
  return { game, after, move: (cell: number) => game.act({ type: 'move', cell }) };
}

it('stores a move at once, and looking around later', () => {
  const { game, move, after } = host([7]);
  move(6);
  expect(after(1)).toEqual(['keep first 76|']);
  game.lookFrom({ cursor: 3, axis: 'row' });
  expect(after(100)).toEqual([]);
  expect(after(100)).toEqual(['keep first 76|']);
});

it('stores what is waiting when it closes, and nothing afterwards', () => {
  const { game, move, after } = host([]);
  move(7);
  game.close();
  move(6);
  expect(after(1000)).toEqual(['keep first 7|']);
});

it.each([
  [[6, 5], ['keep first 73|']],
  [
    [6, 5, 4],
    ['archive new 7654|', 'told', 'keep first 73|'],
  ],
  [
    [0, 1],
    ['keep first 701|', 'told', 'keep new 73|'],
  ],
])('keeps the undone moves %j if they are worth it', (undone, expected) => {
  const { move, after } = host([7], { undone });
  move(3);
  expect(after(1)).toEqual(expected);
});

it('keeps even one move that playing from an earlier position drops', () => {
  const { game, after } = host([7, 6]);
  game.act({ type: 'play-from', ply: 1 });
  expect(after(1)).toEqual(['archive new 76|', 'told', 'keep first 7|']);
});

it('remembers a hint through an invitation that is cancelled', () => {
  const computer = { seat: 2, level: 'easy' };
  const { game } = host([], { computer, help: 'used' });
  for (const secret of ['a', 'b']) game.invite(secret.repeat(32));
  game.endInvitation(computer);
  expect(game.session().save.help).toBe('used');
});

it('notes where a branch left the game that is kept', () => {
  const { game } = host([7, 6]);
  game.act({ type: 'play-from', ply: 1 });
  expect(game.session().save.branchedAt).toBe(1);
});
