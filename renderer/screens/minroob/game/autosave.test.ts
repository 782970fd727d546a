import { beforeEach, expect, it, vi } from 'vitest';
import { sessionOf } from '#shared/data/session.ts';
import { gameWith, playAll, saved } from '#shared/testing/games.ts';
import { autosave } from './autosave.ts';
import { Sitting } from './sitting.ts';

beforeEach(() => void vi.useFakeTimers());

function sit(moves: number[], fields = {}) {
  const sitting = new Sitting(sessionOf('first', saved(playAll(gameWith(2, [0, 1]), moves), fields)));
  const log: string[] = [];
  const logger =
    (verb: string) =>
    ({ id, save }) =>
      log.push(`${verb} ${id === 'first' ? id : 'new'} ${save.moves.join('')}|${save.undone.join('')}`);
  const saving = autosave(sitting, {
    keep: logger('keep'),
    archive: logger('archive'),
    tellKept: () => log.push('told'),
  });
  const after = (ms: number) => vi.advanceTimersByTime(ms) && log.splice(0);
  return { table: sitting.table, saving, after };
}

it('stores a move at once, and looking around later and without its move', () => {
  const { table, after } = sit([7]);
  table.press(6);
  expect(after(1)).toEqual(['keep first 76|']);
  table.lookAtPly(0);
  table.view.stepCursor([0, -1], false);
  expect(after(100)).toEqual([]);
  expect(after(100)).toEqual(['keep first 76|']);
});

it('stores what is waiting when it stops, and nothing afterwards', () => {
  const { table, saving, after } = sit([]);
  table.press(7);
  saving.stop();
  table.press(6);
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
  const { table, after } = sit([7], { undone });
  table.press(3);
  expect(after(1)).toEqual(expected);
});

it('keeps even one move that playing from an earlier position drops', () => {
  const { table, after } = sit([7, 6]);
  table.lookAtPly(1);
  table.playFromHere();
  expect(after(1)).toEqual(['archive new 76|', 'told', 'keep first 7|']);
});
