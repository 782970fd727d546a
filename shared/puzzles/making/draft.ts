import { isCounted, UNDECIDED } from '../../minroob/clues/clues.ts';
import { cellCount, type Shape } from '../../minroob/geometry/shape.ts';
import { dealMines } from '../../minroob/position/position.ts';
import { MINE } from '../../minroob/position/types.ts';
import { facesOf, openCell } from '../../minroob/rules/rules.ts';
import { drawSome, type Random } from '../../random.ts';
import { range } from '../../values.ts';
import type { Recipe } from './recipes.ts';
import { Solver } from './solver.ts';

/** Cells that are tried as the next clue, each time that the solver sticks. */
const CLUES_TRIED = 5;

/** A layout, and the safe cells that are opened at its start. It may not be solvable. */
export class Draft {
  readonly shape: Shape;
  readonly mines: readonly number[];
  readonly clues: readonly number[];
  readonly #faces: Int8Array;

  constructor(shape: Shape, mines: readonly number[], clues: readonly number[]) {
    this.shape = shape;
    this.mines = mines;
    this.clues = clues;
    this.#faces = facesOf(shape, mines);
  }

  /** The clues, and all that their floods reach. */
  get opened(): number[] {
    const isOpen = new Uint8Array(this.#faces.length);
    for (const cell of this.clues) if (!isOpen[cell]) openCell(this.shape, this.#faces, isOpen, cell);
    return [...isOpen.keys()].filter((cell) => isOpen[cell]);
  }

  get isHalfHidden(): boolean {
    return this.opened.length <= this.#faces.length / 2;
  }

  solver(): Solver {
    const solver = Solver.of(this.shape, this.#faces);
    solver.open(this.opened);
    return solver;
  }

  /** The same with one more clue wherever the solver sticks; null if that would open half the cells. */
  completed(recipe: Recipe, random: Random): Draft | null {
    const solver = this.solver();
    const clues = [...this.clues];
    while (!solver.solve(recipe.method)) {
      clues.push(this.#nextClue(solver, recipe, random));
      if (clues.length > this.#faces.length / 2) return null;
      solver.open(clues.slice(-1));
    }
    const draft = new Draft(this.shape, this.mines, clues);
    return draft.isHalfHidden ? draft : null;
  }

  /** A safe cell beside the numbers, best one that calls for a hard step, and else one that leads anywhere. */
  #nextClue(solver: Solver, { method, routine }: Recipe, random: Random): number {
    const safe = [...this.#faces.keys()].filter(
      (cell) => solver.known[cell] === UNDECIDED && this.#faces[cell] !== MINE,
    );
    const near = safe.filter((cell) => isCounted(solver.position, cell));
    const pool = near.length > 0 ? near : safe;
    const tried = drawSome(pool, Math.min(CLUES_TRIED, pool.length), random);
    let useful: number | undefined;
    for (const cell of tried) {
      const trial = solver.copy();
      trial.open([cell]);
      if (routine && trial.advance(routine).length > 0) useful ??= cell;
      else if (trial.advance(method).length > 0) return cell;
    }
    return useful ?? tried[0];
  }

  without(clue: number): Draft {
    return new Draft(
      this.shape,
      this.mines,
      this.clues.filter((other) => other !== clue),
    );
  }
}

export function dealDraft({ shape, mines }: Recipe, seed: string): Draft {
  const cells = range(cellCount(shape)).filter((cell) => !shape.holes.includes(cell));
  return new Draft(shape, dealMines(cells, mines, seed), []);
}
