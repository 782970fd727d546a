import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { openSave } from '#shared/minroob/files/save.ts';
import { MatchHost } from '#shared/minroob/match/match-host.ts';
import { sceneOf } from '#shared/minroob/rules/game.ts';
import { anyGameAndClicks, gameWith, playAll, saved } from '#shared/testing/games.ts';
import { Table } from './table.ts';

const localTable = (match, referee) =>
  new Table(new MatchHost(match, referee), { settings: { state: DEFAULT_SETTINGS } });

function tableOf(moves: number[], fields = {}) {
  const { match, referee } = openSave(saved(playAll(gameWith(2, [0, 1, 2]), moves), fields));
  const table = localTable(match, referee);
  const events: string[] = [];
  table.match.events.on(({ type }) => events.push(type));
  return { table, events, cells: () => table.steps.map(({ cell }) => cell) };
}

it('shows what the referee’s game shows, whatever is played, undone and looked at', () => {
  const action = fc.tuple(
    fc.constantFrom('press', 'press', 'press', 'undo', 'redo', 'lookAtPly', 'playFromHere'),
    fc.nat(26),
  );
  fc.assert(
    fc.property(
      anyGameAndClicks(3),
      fc.array(action, { maxLength: 60, size: 'max' }),
      ({ game }, actions) => {
        const { match, referee } = openSave(saved(game));
        const table = localTable(match, referee);
        for (const [name, value] of actions) {
          table[name](value % game.start.n ** 3);
          const moves = table.steps.map(({ cell }) => cell);
          expect(table.scene).toEqual(sceneOf({ ...game, moves: moves.slice(0, table.ply) }));
        }
      },
    ),
  );
});

it('adds a step to the end while someone looks back', () => {
  const { table, cells } = tableOf([7, 6]);
  table.lookAtPly(1);
  const shown = table.scene;
  table.client.move(1, 5);
  expect([cells(), table.ply, table.scene]).toEqual([[7, 6, 5], 1, shown]);
});

it('plays nothing while looking back, until play goes on from there', () => {
  const { table, events, cells } = tableOf([7, 6]);
  table.lookAtPly(1);
  table.press(5);
  expect([cells(), events]).toEqual([[7, 6], []]);
  table.playFromHere();
  table.press(5);
  expect([cells(), events]).toEqual([
    [7, 5],
    ['branched', 'moved'],
  ]);
});

it('keeps the undone moves for the same move, and drops them for another', () => {
  const { table, events, cells } = tableOf([7], { undone: [6, 5] });
  table.press(6);
  expect([cells(), events]).toEqual([[7, 6, 5], ['moved']]);
  table.press(4);
  expect([cells(), events]).toEqual([
    [7, 6, 4],
    ['moved', 'branched', 'moved'],
  ]);
});

it('lets nobody move for the computer', () => {
  const { table, cells } = tableOf([7], { computer: { seat: 2, level: 'easy' } });
  table.press(6);
  expect(cells()).toEqual([7]);
});

it('has one current cell, whichever device moved last', () => {
  const { view } = tableOf([]).table;
  view.pointAt(2);
  expect(view.current).toBe(2);
  view.stepCursor([0, 1], false);
  expect([view.current, view.state.cursor]).toEqual([3, 3]);
  view.stepCursor([0, 1], true);
  expect([view.current, view.layer]).toEqual([6, 1]);
});
