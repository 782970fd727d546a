import { type Known, knownOf, type Remainder, remaindersOf, type Shown } from '../clues/clues.ts';
import type { Budget } from './budget.ts';

/** It shrinks as cells are decided. */
type OpenClue = { -readonly [Key in keyof Remainder]: Remainder[Key] };

export interface Settled {
  readonly known: Known;
  /** What the clues still say about the undecided cells. */
  readonly clues: readonly Remainder[];
}

/** Decides the cells that one number, or two that overlap, force. Null if the numbers contradict each other. */
export function settle(position: Shown, budget: Budget): Settled | null {
  const known = knownOf(position);
  const clues: OpenClue[] = remaindersOf(position, known).filter(
    ({ needs, possible }) => possible.length > 0 || needs !== 0,
  );
  const cluesAt: number[][] = position.cells.map(() => []);
  for (const [index, { possible }] of clues.entries()) for (const cell of possible) cluesAt[cell].push(index);
  const toCheckAlone = new Set(clues.keys());
  const toCompare = new Set(clues.keys());

  function decide(cells: readonly number[], value: number): void {
    for (const cell of cells) {
      known[cell] = value;
      for (const index of cluesAt[cell]) {
        clues[index].possible = clues[index].possible.filter((other) => other !== cell);
        clues[index].needs -= value;
        toCheckAlone.add(index);
        toCompare.add(index);
      }
    }
  }

  /** If `more` needs as many beyond `fewer` as it has cells of its own, those are mines, and the other's are safe. */
  function squeeze(more: OpenClue, fewer: OpenClue, shared: number): boolean {
    const own = more.possible.length - shared;
    if (more.needs - fewer.needs !== own || own + fewer.possible.length === shared) return false;
    const safe = fewer.possible.filter((cell) => !more.possible.includes(cell));
    decide(
      more.possible.filter((cell) => !fewer.possible.includes(cell)),
      1,
    );
    decide(safe, 0);
    return true;
  }

  const overlaps = new Uint16Array(clues.length);
  function compare(clue: OpenClue): void {
    const others: number[] = [];
    for (const cell of clue.possible)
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
      const { possible, needs } = clues[index];
      if (needs < 0 || needs > possible.length) return false;
      if (needs === 0 || needs === possible.length) decide(possible, Math.sign(needs));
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
  return { known, clues: clues.filter(({ possible }) => possible.length > 0) };
}
