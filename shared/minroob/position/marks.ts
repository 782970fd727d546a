import type { Note } from './notes.ts';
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
  /** Those that were last wiped at once, and after how many moves. Undo finds them here even after a restart. */
  readonly cleared?: Marks & { readonly ply: number };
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

export function withMarksCleared({ mine, safe, notes }: DatedMarks, ply: number): DatedMarks {
  return withNotes({ ...NO_DATED_MARKS, cleared: { mine, safe, ply } }, notes);
}

/** With the cleared marks back, beneath those made since. */
export function withClearedBack({ cleared, ...pencil }: DatedMarks): DatedMarks {
  if (!cleared) return pencil;
  const bare = (kind: Mark): number[] => cleared[kind].filter((cell) => pencil.since[cell] === undefined);
  return withMark(withMark(pencil, bare('mine'), 'mine', cleared.ply), bare('safe'), 'safe', cleared.ply);
}

/** For a game that is cut back to `ply` moves: marks from the moves that went count as made now. */
export function marksCutTo(pencil: DatedMarks, ply: number): DatedMarks {
  const { cleared, notes } = pencil;
  return {
    ...datedMarksOf(pencil, (cell) => Math.min(pencil.since[cell], ply)),
    ...(notes && { notes: notes.map((note) => ({ ...note, since: Math.min(note.since, ply) })) }),
    ...(cleared && { cleared: { ...cleared, ply: Math.min(cleared.ply, ply) } }),
  };
}
