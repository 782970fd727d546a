import { neighbourTable } from '../geometry/shape.ts';
import { MINE, type PublicView } from '../position/types.ts';
import type { Budget } from './budget.ts';

export const UNDECIDED = -1;

/** A number on the board: so many mines among these cells. */
export interface CellClue {
  cells: number[];
  need: number;
}

export interface Settled {
  /** Per unopened cell: 1 for a proved mine, 0 for a proved safe cell, else `UNDECIDED`. */
  readonly known: Int8Array;
  /** What the numbers still say about the undecided cells. */
  readonly clues: readonly CellClue[];
}

function cluesOf({ n, cells }: PublicView): CellClue[] {
  const neighbours = neighbourTable(n);
  const clues: CellClue[] = [];
  for (const [cell, face] of cells.entries()) {
    if (face === null || face === MINE) continue;
    const clue: CellClue = { cells: [], need: face };
    for (const other of neighbours[cell]) {
      if (cells[other] === null) clue.cells.push(other);
      else if (cells[other] === MINE) clue.need--;
    }
    if (clue.cells.length > 0 || clue.need !== 0) clues.push(clue);
  }
  return clues;
}

/** Decides the cells that one number, or two that overlap, force. Null if the numbers contradict each other. */
export function settle(view: PublicView, budget: Budget): Settled | null {
  const clues = cluesOf(view);
  const known = new Int8Array(view.cells.length).fill(UNDECIDED);
  const cluesAt: number[][] = view.cells.map(() => []);
  for (const [index, { cells }] of clues.entries()) for (const cell of cells) cluesAt[cell].push(index);
  const toCheckAlone = new Set(clues.keys());
  const toCompare = new Set(clues.keys());

  function decide(cells: readonly number[], value: number): void {
    for (const cell of cells) {
      known[cell] = value;
      for (const index of cluesAt[cell]) {
        clues[index].cells = clues[index].cells.filter((other) => other !== cell);
        clues[index].need -= value;
        toCheckAlone.add(index);
        toCompare.add(index);
      }
    }
  }

  /** If `more` needs as many beyond `fewer` as it has cells of its own, those are mines, and the other's are safe. */
  function squeeze(more: CellClue, fewer: CellClue, shared: number): boolean {
    const own = more.cells.length - shared;
    if (more.need - fewer.need !== own || own + fewer.cells.length === shared) return false;
    const safe = fewer.cells.filter((cell) => !more.cells.includes(cell));
    decide(
      more.cells.filter((cell) => !fewer.cells.includes(cell)),
      1,
    );
    decide(safe, 0);
    return true;
  }

  const overlaps = new Uint8Array(clues.length);
  function compare(clue: CellClue): void {
    const others: number[] = [];
    for (const cell of clue.cells)
      for (const other of cluesAt[cell]) if (overlaps[other]++ === 0) others.push(other);
    const hasDecided = others.some(
      (other) => squeeze(clue, clues[other], overlaps[other]) || squeeze(clues[other], clue, overlaps[other]),
    );
    for (const other of others) overlaps[other] = 0;
    if (hasDecided) for (const other of others) toCompare.add(other);
  }

  function checkEachAlone(): boolean {
    for (const index of toCheckAlone) {
      toCheckAlone.delete(index);
      const { cells, need } = clues[index];
      if (need < 0 || need > cells.length) return false;
      if (need === 0 || need === cells.length) decide(cells, Math.sign(need));
    }
    return true;
  }

  if (!checkEachAlone()) return null;
  for (const index of toCompare) {
    if (budget.clock() >= budget.until) break;
    toCompare.delete(index);
    compare(clues[index]);
    if (!checkEachAlone()) return null;
  }
  return { known, clues: clues.filter(({ cells }) => cells.length > 0) };
}
