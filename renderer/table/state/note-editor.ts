import { dequal } from 'dequal/lite';
import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { liveNotes, statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import { type ClueId, indexAmong, isCell } from '#shared/minroob/clues/clue-id.ts';
import type { MatchClient } from '#shared/minroob/match/actions.ts';
import { withNotes } from '#shared/minroob/position/marks.ts';
import type { EditedNote, NoteDraft } from '#shared/minroob/position/notes.ts';
import { freeStyle } from '#shared/minroob/position/notes.ts';
import type { Marker } from './marker.ts';
import { comparisonOf } from './pins.ts';
import type { ViewStore } from './view-store.ts';

/** What the editor needs of its table. */
interface NotedTable {
  readonly client: MatchClient;
  readonly view: ViewStore;
  readonly marker: Marker;
  readonly bookkeeping: Bookkeeping;
  readonly ply: number;
}

/** Writes the group notes at one table. */
export class NoteEditor {
  readonly #table: NotedTable;
  /** The note that is being written, before each of its changes. */
  #earlier: EditedNote[] = [];

  constructor(table: NotedTable) {
    const { view, client } = table;
    this.#table = table;
    view.set({ editedNote: client.match.state.match.marks.draft ?? null });
    // Stored with the marks, so that it outlasts a kill.
    view.subscribe(({ editedNote, past }, before) => {
      if (editedNote === before.editedNote) return;
      const { draft: stored, ...marks } = client.match.state.match.marks;
      const draft = (!past && editedNote) || undefined;
      if (draft !== stored) client.act({ type: 'mark', marks: { ...marks, ...(draft && { draft }) } });
    });
  }

  get edited(): EditedNote | null {
    return this.#table.view.state.editedNote;
  }

  /** Notes at once what compared numbers share. Otherwise it opens the pinned note, or a new one. */
  begin(): void {
    const { view, bookkeeping } = this.#table;
    const { pins } = view.state;
    const isOnNote = pins.length === 1 && indexAmong('note', pins[0]) !== null;
    const held = comparisonOf(bookkeeping, pins, isOnNote ? null : view.pointed) ?? [];
    this.#earlier = [];
    const style = freeStyle(liveNotes(bookkeeping).map(({ note }) => note));
    const shared =
      held[0]?.possible.filter((cell) => held.every(({ possible }) => possible.includes(cell))) ?? [];
    const limits = held.filter(({ note }) => note?.bound !== 'least').map(({ needs }) => Math.max(needs, 0));
    const note = held[0]?.note;
    view.set({ pins: [], heldPress: null });
    if (held.length > 1 && shared.length > 0 && limits.length > 0)
      this.#write({
        index: null,
        style,
        cells: shared,
        bound: 'most',
        count: Math.min(...limits, shared.length),
      });
    else if (note) {
      const cells = note.cells.filter((cell) => bookkeeping.position.cells[cell] === null);
      view.set({
        editedNote: {
          ...note,
          cells,
          count: Math.max(note.count - held[0].found, 0),
          index: indexAmong('note', held[0].id),
        },
      });
    } else view.set({ editedNote: { index: null, style, cells: [], bound: 'exactly', count: 1 } });
  }

  change(change: Partial<NoteDraft>): void {
    if (!this.edited) return;
    const note = { ...this.edited, ...change };
    this.#earlier.push(this.edited);
    this.#table.view.set({ editedNote: { ...note, count: Math.min(note.count, note.cells.length || 1) } });
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  undo(): void {
    const editedNote = this.#earlier.pop();
    if (editedNote) this.#table.view.set({ editedNote });
  }

  /** Adds an unopened cell or takes it out. A clue stands for all its possible cells. */
  toggle(id: ClueId): void {
    const { bookkeeping } = this.#table;
    const picked =
      isCell(id) && bookkeeping.position.cells[id] === null
        ? [id]
        : (statusOf(bookkeeping, id)?.possible ?? []);
    const cells = this.edited?.cells ?? [];
    const isIn = picked.every((each) => cells.includes(each));
    this.change({
      cells: isIn ? cells.filter((each) => !picked.includes(each)) : [...new Set([...cells, ...picked])],
    });
  }

  /** Keeps the note. One without cells is removed. */
  finish(): void {
    const { edited } = this;
    this.cancel();
    if (edited && (edited.cells.length > 0 || edited.index !== null)) this.#write(edited);
  }

  remove(): void {
    this.change({ cells: [] });
    this.finish();
  }

  cancel(): void {
    this.#table.view.set({ editedNote: null });
  }

  #write({ index, cells, bound, count, style }: EditedNote): void {
    const { marker, bookkeeping, ply } = this.#table;
    const replaced = index === null ? undefined : bookkeeping.notes[index];
    const isNoted = bookkeeping.notes.some(
      (note) => note !== replaced && dequal([note.cells, note.bound, note.count], [cells, bound, count]),
    );
    const added =
      cells.length > 0 && !isNoted
        ? [{ cells, bound, count: Math.min(count, cells.length), style, since: ply }]
        : [];
    if (!replaced && added.length === 0) return;
    marker.change((marks) =>
      withNotes(marks, [...(marks.notes ?? []).filter((note) => note !== replaced), ...added]),
    );
  }
}
