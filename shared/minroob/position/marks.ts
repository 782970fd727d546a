import { dequal } from 'dequal/lite';
import type { EditedNote, Note } from './notes.ts';

export const MARKS = ['mine', 'safe'] as const;
export type Mark = (typeof MARKS)[number];
/** The cells that carry each pencil mark. */
export type Marks = Readonly<Record<Mark, readonly number[]>>;

export const NO_MARKS: Marks = { mine: [], safe: [] };

/** The marks of a whole game. */
export interface DatedMarks extends Marks {
  /** For each marked cell, after how many moves it got its mark. */
  readonly since: Readonly<Record<string, number>>;
  readonly notes?: readonly Note[];
  /** The note that is being written. */
  readonly draft?: EditedNote;
  /** For Undo, the latest last. It is stored, so that Undo is the same after a restart. */
  readonly history?: readonly MarkChange[];
  /** What an earlier release stored instead of the history. */
  readonly cleared?: Marks & { readonly ply: number };
}

/** A change of the marks, as what takes it back: the marks that its cells had, and the notes if it changed those. */
export interface MarkChange extends Pick<DatedMarks, Mark | 'since' | 'notes'> {
  /** After how many moves it was made. */
  readonly ply: number;
  readonly unmarked: readonly number[];
}

export const NO_DATED_MARKS: DatedMarks = { ...NO_MARKS, since: {} };

/** From none to mine to safe, and back to none. */
export function nextMark(mark: Mark | null): Mark | null {
  return mark === null ? 'mine' : mark === 'mine' ? 'safe' : null;
}

/** The marks whose cells pass `isKept`, each dated by `sinceOf`. */
export function datedMarksOf(
  { mine, safe }: Marks,
  sinceOf: (cell: number) => number,
  isKept = (_cell: number): boolean => true,
): DatedMarks {
  const kept = { mine: mine.filter(isKept), safe: safe.filter(isKept) };
  return {
    ...kept,
    since: Object.fromEntries([...kept.mine, ...kept.safe].map((cell) => [cell, sinceOf(cell)])),
  };
}

/** Stored marks have no field for notes until there is one. */
export function withNotes({ notes: _old, ...pencil }: DatedMarks, notes: readonly Note[] = []): DatedMarks {
  return notes.length > 0 ? { ...pencil, notes } : pencil;
}

/** The marks that had been made after `ply` moves. */
export function marksAt(pencil: DatedMarks, ply: number): DatedMarks {
  const marks = datedMarksOf(
    pencil,
    (cell) => pencil.since[cell],
    (cell) => pencil.since[cell] <= ply,
  );
  return withNotes(
    marks,
    pencil.notes?.filter(({ since }) => since <= ply),
  );
}

export function withMark(
  pencil: DatedMarks,
  cells: readonly number[],
  mark: Mark | null,
  ply: number,
): DatedMarks {
  const changed = new Set(cells);
  const listOf = (kind: Mark): number[] => [
    ...pencil[kind].filter((cell) => !changed.has(cell)),
    ...(kind === mark ? changed : []),
  ];
  const sinceOf = (cell: number): number => (changed.has(cell) ? ply : pencil.since[cell]);
  return { ...pencil, ...datedMarksOf({ mine: listOf('mine'), safe: listOf('safe') }, sinceOf) };
}

/** Earlier releases kept only the last Clear for Undo. */
export function markHistoryOf({ history, cleared, since }: DatedMarks): readonly MarkChange[] {
  if (history || !cleared) return history ?? [];
  const back = datedMarksOf(
    cleared,
    () => cleared.ply,
    (cell) => since[cell] === undefined,
  );
  return [{ ...back, ply: cleared.ply, unmarked: [] }];
}

function markByCell(marks: Marks): Map<number, Mark> {
  return new Map(MARKS.flatMap((mark) => marks[mark].map((cell) => [cell, mark] as const)));
}

export function changeBetween(before: DatedMarks, after: DatedMarks, ply: number): MarkChange {
  const [had, has] = [markByCell(before), markByCell(after)];
  const isChanged = (cell: number): boolean =>
    had.get(cell) !== has.get(cell) || before.since[cell] !== after.since[cell];
  return {
    ...datedMarksOf(before, (cell) => before.since[cell], isChanged),
    ply,
    unmarked: [...has.keys()].filter((cell) => !had.has(cell)),
    ...(!dequal(before.notes, after.notes) && { notes: before.notes ?? [] }),
  };
}

export function withChangeUndone(marks: DatedMarks, change: MarkChange): DatedMarks {
  const { mine, safe } = withMark(marks, [...change.unmarked, ...change.mine, ...change.safe], null, 0);
  const back = datedMarksOf(
    { mine: [...mine, ...change.mine], safe: [...safe, ...change.safe] },
    (cell) => change.since[cell] ?? marks.since[cell] ?? change.ply,
  );
  return withNotes({ ...marks, ...back }, change.notes ?? marks.notes);
}

function cutTo<Dated extends Omit<MarkChange, 'ply' | 'unmarked'>>(dated: Dated, ply: number): Dated {
  const { since, notes } = dated;
  return {
    ...dated,
    ...datedMarksOf(dated, (cell) => Math.min(since[cell] ?? ply, ply)),
    ...(notes && { notes: notes.map((note) => ({ ...note, since: Math.min(note.since, ply) })) }),
  };
}

export function changesCutTo(changes: readonly MarkChange[], ply: number): MarkChange[] {
  return changes.map((change) => ({ ...cutTo(change, ply), ply: Math.min(change.ply, ply) }));
}

/** For a game that is cut back to `ply` moves: marks from the moves that went count as made now. */
export function marksCutTo(pencil: DatedMarks, ply: number): DatedMarks {
  const { cleared, history } = pencil;
  return {
    ...cutTo(pencil, ply),
    ...(history && { history: changesCutTo(history, ply) }),
    ...(cleared && { cleared: { ...cleared, ply: Math.min(cleared.ply, ply) } }),
  };
}

/** Whether `marks` has every mark and note of `other`. */
export function includesMarks(
  marks: Marks & Partial<DatedMarks>,
  other: Marks & Partial<DatedMarks>,
): boolean {
  const own = markByCell(marks);
  return (
    [...markByCell(other)].every(([cell, mark]) => own.get(cell) === mark) &&
    (other.notes ?? []).every((note) => marks.notes?.some((each) => dequal(each, note))) &&
    (!other.draft || dequal(marks.draft, other.draft))
  );
}
