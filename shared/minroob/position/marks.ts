export const MARKS = ['mine', 'safe'] as const;
export type Mark = (typeof MARKS)[number];
/** The cells that carry each pencil mark. */
export type Marks = Readonly<Record<Mark, readonly number[]>>;

export const NO_MARKS: Marks = { mine: [], safe: [] };

/** The marks of a whole game. */
export interface DatedMarks extends Marks {
  /** For each marked cell, after how many moves it got its mark. */
  readonly since: Readonly<Record<string, number>>;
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

/** The marks that had been made after `ply` moves. */
export function marksAt(pencil: DatedMarks, ply: number): DatedMarks {
  return datedMarksOf(
    pencil,
    (cell) => pencil.since[cell],
    (cell) => pencil.since[cell] <= ply,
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
  return datedMarksOf({ mine: listOf('mine'), safe: listOf('safe') }, (cell) =>
    changed.has(cell) ? ply : pencil.since[cell],
  );
}
