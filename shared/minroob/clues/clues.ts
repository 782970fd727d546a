// What has been shown, as counts over sets of cells. All reasoning starts from here, and needs no geometry.
import { neighboursOf } from '../geometry/neighbours.ts';
import { isNumber, MINE, type PublicView } from '../position/types.ts';

export type Shown = Pick<PublicView, 'shape' | 'mines' | 'cells' | 'subtotals'>;

/** So many mines among these cells. */
export interface Clue {
  /** A number goes by its cell, the count of all mines by `TOTAL`, and the subtotals by the numbers below that. */
  readonly id: number;
  readonly count: number;
  readonly cells: readonly number[];
}

export const TOTAL = -1;

export function isOnCell({ id }: Pick<Clue, 'id'>): boolean {
  return id >= 0;
}

/** Null for a cell that shows no number. */
export function clueOf({ shape, mines, cells, subtotals = [] }: Shown, id: number): Clue | null {
  if (id === TOTAL) return { id, count: mines, cells: cells.map((_, cell) => cell) };
  if (id < TOTAL) return { id, ...subtotals[TOTAL - 1 - id] };
  const count = cells[id];
  return isNumber(count) ? { id, count, cells: neighboursOf(shape).counted[id] } : null;
}

export function subtotalClues(view: Shown): Clue[] {
  return (view.subtotals ?? []).map((_, at) => clueOf(view, TOTAL - 1 - at) as Clue);
}

/** Every clue but the total: the numbers in the order of their cells, then the subtotals. */
export function cluesOf(view: Shown): Clue[] {
  const clues: Clue[] = [];
  for (let cell = 0; cell < view.cells.length; cell++)
    if (isNumber(view.cells[cell])) clues.push(clueOf(view, cell) as Clue);
  return clues.concat(subtotalClues(view));
}

/** Those of them that count one cell. */
export function cluesCounting(view: Shown, cell: number): Clue[] {
  return [
    ...neighboursOf(view.shape).countedBy[cell].flatMap((other) => clueOf(view, other) ?? []),
    ...subtotalClues(view).filter(({ cells }) => cells.includes(cell)),
  ];
}

/** Whether there is any such clue. */
export function isCounted({ shape, cells, subtotals = [] }: Shown, cell: number): boolean {
  return (
    neighboursOf(shape).countedBy[cell].some((other) => isNumber(cells[other])) ||
    subtotals.some((subtotal) => subtotal.cells.includes(cell))
  );
}

/** Per cell 1 for a mine, 0 for none, or `UNDECIDED`. */
export type Known = Int8Array;
export const UNDECIDED = -1;

/** What the opened cells show, and the cells that `isSafe` gives away. */
export function knownOf({ cells }: Pick<Shown, 'cells'>, isSafe: readonly boolean[] = []): Known {
  const known = new Int8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++)
    known[cell] = cells[cell] === null && !isSafe[cell] ? UNDECIDED : Number(cells[cell] === MINE);
  return known;
}

/** What a clue still says, beside what is known: so many mines among these cells. */
export interface Remainder {
  readonly id: number;
  readonly needs: number;
  readonly possible: readonly number[];
}

export function remainderOf({ id, count, cells }: Clue, known: Known): Remainder {
  let needs = count;
  const possible: number[] = [];
  for (const cell of cells) {
    if (known[cell] === UNDECIDED) possible.push(cell);
    else needs -= known[cell];
  }
  return { id, needs, possible };
}

export function remaindersOf(view: Shown, known = knownOf(view)): Remainder[] {
  return cluesOf(view).map((clue) => remainderOf(clue, known));
}

/** For each cell, whether it is unopened and counted by a clue whose mines are all found. */
export function ruledOutCells(view: Shown, remainders = remaindersOf(view)): boolean[] {
  const ruledOut = new Array<boolean>(view.cells.length).fill(false);
  for (const { needs, possible } of remainders)
    if (needs === 0) for (const cell of possible) ruledOut[cell] = true;
  return ruledOut;
}

/** The cells to light with one: those that its clue counts, or else all that touch it. Its kind is not given away. */
export function cellsLitWith(view: Shown, id: number): readonly number[] {
  const { shape } = view;
  return (
    clueOf(view, id)?.cells ??
    neighboursOf(shape.faceCounters.length > 0 ? { ...shape, faceCounters: [] } : shape).counted[id]
  );
}

export function isSubtotal({ id }: Pick<Clue, 'id'>): boolean {
  return id < TOTAL;
}
