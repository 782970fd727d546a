import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { noteIdAt } from '#shared/minroob/clues/clue-id.ts';
import { reasonFor } from '#shared/minroob/computer/hint.ts';
import { parseSave } from '#shared/minroob/files/parse-save.ts';
import { openSave, updatedSave } from '#shared/minroob/files/save.ts';
import { seriesOf } from '#shared/minroob/match/match.ts';
import { localClient, MatchHost } from '#shared/minroob/match/match-host.ts';
import { sceneOf } from '#shared/minroob/rules/game.ts';
import { slidesOf } from '#shared/minroob/slides/advice-slides.ts';
import { Friends } from '#shared/testing/friends.ts';
import { anyGameAndClicks, gameWith, playAll, saved } from '#shared/testing/games.ts';
import { unhurried } from '#shared/testing/layouts.ts';
import { range } from '#shared/values.ts';
import { Table } from './table.ts';

const localTable = (match, referee) =>
  new Table(localClient(new MatchHost(match, referee)), { settings: { state: DEFAULT_SETTINGS } });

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
  table.client.act({ type: 'move', cell: 5 });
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
  view.stepCursor([0, 1], () => null);
  expect([view.current, view.state.cursor]).toEqual([3, 3]);
  view.stepCursor([0, 1], (layer) => layer + 1);
  expect([view.current, view.layer]).toEqual([6, 1]);
});

const marksOf = ({ marks }) => `${marks.mine.toSorted()}|${marks.safe.toSorted()}`;

it('gives each change of marks its own place in Undo, between the moves', () => {
  const { table } = tableOf([]);
  const seen = [];
  const note = () => seen.push(`${table.ply} ${marksOf(table)}`);
  const stroke = () => [table.marker.mark(0), table.marker.markMore(1)];
  note();
  for (const act of [stroke, () => table.press(7), () => table.marker.mark(0), () => table.marker.clear()])
    [act(), note()];
  expect(seen).toEqual(['0 |', '0 0,1|', '1 0,1|', '1 1|0', '1 |']);
  for (const _ of range(4)) [table.undo(), note()];
  for (const _ of range(4)) [table.redo(), note()];
  expect(seen.slice(4, 9)).toEqual(seen.slice(0, 5).toReversed());
  expect(seen.slice(8)).toEqual(seen.slice(0, 5));
});

function reloaded(table, game) {
  const save = JSON.parse(JSON.stringify(updatedSave(saved(game), table.match.state.match, 0)));
  const { match, referee } = openSave(parseSave(save).value);
  return localTable(match, referee);
}

it('undoes after a restart just what it would have undone before, and keeps a note that is being written', () => {
  const deeds = {
    press: (table, cell) => table.press(cell),
    mark: (table, cell) => table.marker.mark(cell),
    drag: (table, cell) => table.marker.markMore(cell),
    clear: (table) => table.marker.clear(),
    note: ({ noteEditor }) => (noteEditor.edited ? noteEditor.finish() : noteEditor.begin()),
    undo: (table) => table.undo(),
    redo: (table) => table.redo(),
  };
  const deed = fc.tuple(fc.constantFrom(...Object.keys(deeds), 'press', 'mark'), fc.nat(26));
  const shown = ({ ply, marks, canUndo, noteEditor }) => [ply, marks, canUndo, noteEditor.edited];
  fc.assert(
    fc.property(anyGameAndClicks(3), fc.array(deed, { maxLength: 30, size: 'max' }), ({ game }, done) => {
      const { match, referee } = openSave(saved(game));
      const table = localTable(match, referee);
      for (const [name, cell] of done) deeds[name](table, cell % game.start.n ** 3);
      const again = reloaded(table, game);
      expect(again.noteEditor.edited).toEqual(table.noteEditor.edited);
      for (const each of [table, again]) each.noteEditor.finish();
      for (const _ of done) {
        expect(shown(again)).toEqual(shown(table));
        for (const each of [table, again]) each.undo();
      }
    }),
  );
});

it('brings back marks that an earlier release cleared, beside those made since', () => {
  const { table } = tableOf([7], {
    marks: { mine: [1], safe: [], cleared: { mine: [0], safe: [3], ply: 1 } },
  });
  table.undo();
  expect([table.ply, marksOf(table)]).toEqual([1, '0,1|3']);
});

it('leaves the game’s marks alone while looking back, and when play goes on from there', () => {
  const { table } = tableOf([7, 6], { marks: { mine: [0], safe: [] } });
  table.lookAtPly(1);
  for (const cell of [0, 0, 0, 1]) table.marker.mark(cell);
  table.lookAtPly(2);
  expect(marksOf(table)).toBe('0|');
  table.lookAtPly(1);
  table.playFromHere();
  expect(marksOf(table)).toBe('0,1|');
});

it('undoes a resignation alone, and takes it out of the series', () => {
  const { table } = tableOf([7, 6]);
  table.client.act({ type: 'resign' });
  table.undo();
  expect([table.ply, table.scene.outcome, seriesOf(table.match.state.match).wins]).toEqual([2, null, [0, 0]]);
});

it('redoes nothing by looking at the undone moves', () => {
  const { table } = tableOf([7], { undone: [6, 5] });
  table.lookAtPly(3);
  expect([table.ply, table.match.state.match.played]).toEqual([3, 1]);
});

describe.each(['host', 'inviter', 'guest'])('at the table of the %s', (who) => {
  /** Three numbers show, and each shares cells with the others. It is this table's turn. */
  function seated() {
    const game = gameWith(3, [13, 18, 26]);
    const save = saved({ ...game, start: { ...game.start, turn: who === 'inviter' ? 2 : 1 } });
    const pair = new Friends(save);
    pair.play(0, 1, 3);
    if (who === 'host') pair.hosted.act({ type: 'end-invitation', computer: null });
    const table = new Table(pair.end(who === 'guest'), { settings: { state: DEFAULT_SETTINGS } });
    return {
      table,
      pair,
      play: (cell: number) => [table.press(cell), pair.settle()],
      notes: () => table.marks.notes,
      stored: () => updatedSave(save, table.match.state.match, 0),
    };
  }

  it('lets go of a pin once its own move is made, and keeps it through the other’s', () => {
    const { table, pair, play } = seated();
    table.press(0);
    play(4);
    expect([table.ply, table.view.state.pins]).toEqual([4, []]);
    if (who === 'host') return;
    table.press(0);
    pair.play(5);
    expect([table.ply, table.view.state.pins]).toEqual([5, [0]]);
  });

  it('makes one move for two quick presses, unless both players are here', () => {
    const { table, play } = seated();
    table.press(4);
    play(5);
    expect(table.ply).toBe(who === 'host' ? 5 : 4);
  });

  it('holds three pins, and starts afresh with a fourth', () => {
    const { table, play } = seated();
    play(4);
    for (const cell of [0, 1, 3]) table.press(cell);
    expect(table.view.state.pins).toEqual([0, 1, 3]);
    table.press(4);
    expect(table.view.state.pins).toEqual([4]);
  });

  it('writes a note without making a move, and stores, edits and undoes it as a mark', () => {
    const { table, notes, stored } = seated();
    table.noteEditor.begin();
    for (const cell of [18, 19, 20, 19]) table.press(cell);
    table.noteEditor.change({ bound: 'least' });
    table.noteEditor.finish();
    const note = { cells: [18, 20], bound: 'least', count: 1, style: 0, since: 3 };
    expect([table.ply, notes()]).toEqual([3, [note]]);
    expect(openSave(parseSave(JSON.parse(JSON.stringify(stored()))).value).match.marks.notes).toEqual([note]);
    table.lookAtPly(2);
    expect(notes()).toBeUndefined();
    table.lookAtPly(3);

    table.marker.mark(5);
    table.marker.clear();
    table.pin(noteIdAt(0));
    table.noteEditor.begin();
    table.noteEditor.remove();
    expect(stored().marks.notes).toBeUndefined();
    table.undo();
    expect(notes()).toEqual([note]);
  });

  it('notes what a comparison shares in one step, and compares the note with a number', () => {
    const { table, notes } = seated();
    for (const cell of [0, 1]) table.press(cell);
    table.noteEditor.begin();
    expect(notes()).toMatchObject([{ cells: [4, 9, 10, 12, 13], bound: 'most', count: 1 }]);
    table.pin(noteIdAt(0));
    table.press(3);
    expect(table.view.state.pins).toEqual([noteIdAt(0), 3]);
  });

  it('keeps an explanation’s letters when a number is pressed', () => {
    const { table } = seated();
    table.explainer.show(slidesOf(table.scene, reasonFor(table.scene, 4, true, unhurried()).value, 'reason'));
    table.press(1);
    expect(table.view.state.pins).toEqual([]);
  });
});
