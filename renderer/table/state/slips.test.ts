// The rules that keep a slip harmless, over random sequences of presses.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { noteIdAt } from '#shared/minroob/clues/clue-id.ts';
import { openSave } from '#shared/minroob/files/save.ts';
import { localClient, MatchHost } from '#shared/minroob/match/match-host.ts';
import { dealPosition } from '#shared/minroob/position/position.ts';
import { gameWith, saved } from '#shared/testing/games.ts';
import { layersAround } from '../placement/layer-placement.ts';
import { Table } from './table.ts';

const DEEDS = {
  press: (table, cell) => table.press(cell),
  tap: (table, cell) => table.press(cell, true),
  mark: (table, cell) => table.marker.mark(cell),
  drag: (table, cell) => table.marker.markMore(cell),
  note: ({ noteEditor }) => (noteEditor.edited ? noteEditor.finish() : noteEditor.begin()),
  more: ({ noteEditor }, count) => noteEditor.change({ count }),
  chip: (table) => table.pin(noteIdAt(0)),
  undo: (table) => table.undo(),
  redo: (table) => table.redo(),
};

/** Three of five layers are open, and few cells are pressed, so that presses meet. `rule` returns what checks the outcome. */
function holds(rule) {
  const cell = fc.constantFrom(31, 32, 36, 56, 57, 81, 82);
  const deed = fc.tuple(fc.constantFrom(...Object.keys(DEEDS), 'press', 'press', 'mark', 'mark'), cell);
  fc.assert(
    fc.property(fc.nat(), fc.array(deed, { maxLength: 40, size: 'max' }), (seed, deeds) => {
      const { match, referee } = openSave(saved(gameWith(5, dealPosition(5, 30, `${seed}`, 1).mines)));
      const table = new Table(
        localClient(new MatchHost(match, referee)),
        { settings: { state: DEFAULT_SETTINGS } },
        { cursor: 62 },
      );
      table.view.set({ openCount: 3 });
      for (const [name, cell] of deeds) {
        const check = rule(table, name, cell);
        DEEDS[name](table, cell);
        check?.();
      }
    }),
  );
}

it('moves no board at a press', () =>
  holds(({ view }, name) => {
    const open = layersAround(view.layer, 3, 5);
    if (name !== 'undo' && name !== 'redo') return () => expect(layersAround(view.layer, 3, 5)).toEqual(open);
  }));

it('plays against a pencil mark, or at an unsure tap, only when that press is repeated', () =>
  holds((table, name, cell) => {
    const { ply, view } = table;
    const isDoubtful = name === 'tap' || (name === 'press' && table.bookkeeping.marks.get(cell) === 'safe');
    if (!isDoubtful || table.isPicking || table.scene.cells[cell] !== null) return;
    const isRepeated = view.state.heldPress?.cell === cell && view.state.heldPress.scene === table.scene;
    return () =>
      expect([table.ply - ply, table.heldPress?.cell]).toEqual(isRepeated ? [1, undefined] : [0, cell]);
  }));

it('changes no mine mark in a run, and turns no mark into the other', () =>
  holds((table, name) => {
    const { mine, safe } = table.marks;
    if (name !== 'drag') return;
    return () => {
      expect(table.marks.mine).toEqual(expect.arrayContaining(mine));
      expect(table.marks.mine.filter((cell) => safe.includes(cell))).toEqual([]);
    };
  }));

it('lets Undo and Redo change nothing behind a note that is being written', () =>
  holds((table, name) => {
    const behind = () => [table.ply, table.marks];
    const before = behind();
    if (table.noteEditor.edited && (name === 'undo' || name === 'redo'))
      return () => expect(behind()).toEqual(before);
  }));

it('keeps no note twice, and none with more mines than cells', () =>
  holds((table) => () => {
    const notes = table.marks.notes ?? [];
    expect(notes.filter(({ cells, count }) => count > cells.length)).toEqual([]);
    expect(new Set(notes.map(({ cells, bound, count }) => `${cells} ${bound} ${count}`)).size).toBe(
      notes.length,
    );
  }));
