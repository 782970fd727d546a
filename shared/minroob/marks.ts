export const MARKS = ['mine', 'safe'] as const;
export type Mark = (typeof MARKS)[number];
/** The cells that carry each pencil mark. */
export type Marks = Readonly<Record<Mark, readonly number[]>>;

export const NO_MARKS: Marks = { mine: [], safe: [] };

/** Steps a cell's pencil mark from none to mine to safe, and back to none. */
export function cycleMark({ mine, safe }: Marks, cell: number): Marks {
  const without = (cells: readonly number[]): number[] => cells.filter((other) => other !== cell);
  if (mine.includes(cell)) return { mine: without(mine), safe: [...safe, cell] };
  if (safe.includes(cell)) return { mine, safe: without(safe) };
  return { mine: [...mine, cell], safe };
}
