import { remainderById } from '../../minroob/proofs/deduction.ts';
import { facesOf } from '../../minroob/rules/rules.ts';
import type { PuzzleGrade } from './recipes.ts';
import { METHODS } from './recipes.ts';
import { Solver } from './solver.ts';
import type { BoxStart } from './start.ts';
/** A point of a solve at which the routine steps were stuck. */
export interface HardStep {
  /** The share of the mines that had been found. */
  readonly progress: number;
  /** How many cells the easiest step on offer has to hold in mind. */
  readonly cells: number;
}

export function solverFor({ shape, mines, opened, silent, subtotals }: BoxStart): Solver {
  const solver = Solver.of(shape, facesOf(shape, mines, silent), subtotals);
  solver.open(opened);
  return solver;
}

/** Solves a puzzle with the steps of a grade, and lists those that the grade below lacks. Null if it gets stuck. */
export function hardStepsOf(start: BoxStart, grade: PuzzleGrade): HardStep[] | null {
  const { method, routine } = METHODS[grade];
  const solver = solverFor(start);
  const hard: HardStep[] = [];
  while (!solver.isSolved) {
    if (solver.advance(routine ?? method).length > 0) continue;
    const [position, known] = [
      { ...solver.position, cells: [...solver.position.cells] },
      solver.known.slice(),
    ];
    const progress = solver.minesFound / start.mines.length;
    const sizes = solver
      .advance(method)
      .map(({ by }) => new Set(by.flatMap((id) => remainderById(position, known, id).possible)).size);
    if (sizes.length === 0) return null;
    hard.push({ progress, cells: Math.min(...sizes) });
  }
  return hard;
}
