// What has been shown, as counts over sets of cells. All reasoning starts from here, and needs no geometry.
import { neighboursOf } from '../geometry/neighbours.ts';
import { isNumber, MINE, type PublicPosition } from '../position/types.ts';
import { type ClueId, indexAmong, isCell, lineIdAt, TOTAL } from './clue-id.ts';

export type Shown = Pick<PublicPosition, 'shape' | 'mines' | 'cells' | 'subtotals'>;

/** So many mines among these cells. */
export interface Clue {
  readonly id: ClueId;
  readonly count: number;
  readonly cells: readonly number[];
}

/** Null for a cell that shows no number. */
export function clueOf({ shape, mines, cells, subtotals = [] }: Shown, id: ClueId): Clue | null {
  if (id === TOTAL) return { id, count: mines, cells: cells.map((_, cell) => cell) };
  if (!isCell(id)) {
    const line = indexAmong('line', id);
    return line === null ? null : { id, ...subtotals[line] };
  }
  const count = cells[id];
  return isNumber(count) ? { id, count, cells: neighboursOf(shape).counted[id] } : null;
}

export function subtotalClues(position: Shown): Clue[] {
  return (position.subtotals ?? []).map((_, at) => clueOf(position, lineIdAt(at)) as Clue);
}

/** Every clue but the total: the numbers in the order of their cells, then the subtotals. */
export function cluesOf(position: Shown): Clue[] {
  const clues: Clue[] = [];
  for (let cell = 0; cell < position.cells.length; cell++)
    if (isNumber(position.cells[cell])) clues.push(clueOf(position, cell) as Clue);
  return clues.concat(subtotalClues(position));
}

/** Those of them that count one cell. */
export function cluesCounting(position: Shown, cell: number): Clue[] {
  return [
    ...neighboursOf(position.shape).countedBy[cell].flatMap((other) => clueOf(position, other) ?? []),
    ...subtotalClues(position).filter(({ cells }) => cells.includes(cell)),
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
  readonly id: ClueId;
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

export function remaindersOf(position: Shown, known = knownOf(position)): Remainder[] {
  return cluesOf(position).map((clue) => remainderOf(clue, known));
}

/** For each cell, whether it is unopened and counted by a clue whose mines are all found. */
export function ruledOutCells(position: Shown, remainders = remaindersOf(position)): boolean[] {
  const ruledOut = new Array<boolean>(position.cells.length).fill(false);
  for (const { needs, possible } of remainders)
    if (needs === 0) for (const cell of possible) ruledOut[cell] = true;
  return ruledOut;
}

/** The cells to light with one: those that its clue counts, or else all that touch it. Its kind is not given away. */
export function cellsLitWith(position: Shown, id: ClueId): readonly number[] {
  const { shape } = position;
  return (
    clueOf(position, id)?.cells ??
    neighboursOf(shape.faceCounters.length > 0 ? { ...shape, faceCounters: [] } : shape).counted[id as number]
  );
}
