import { type Known, knownOf, type Shown } from '../../minroob/clues/clues.ts';
import type { Shape } from '../../minroob/geometry/shape.ts';
import { type CellFace, HOLE, MINE } from '../../minroob/position/types.ts';
import { type Deduction, learn, remainderById, WIDTHS } from '../../minroob/proofs/deduction.ts';
import { stepsOf } from '../../minroob/proofs/reasoner.ts';
import type { Method } from './methods.ts';

/** Plays a puzzle as a person would: it reasons from what is open, and opens what it proves safe. */
export class Solver {
  readonly position: Shown & { readonly cells: CellFace[] };
  readonly known: Known;
  readonly #faces: Int8Array;

  private constructor(faces: Int8Array, position: Solver['position'], known: Known) {
    this.#faces = faces;
    this.position = position;
    this.known = known;
  }

  /** With nothing open. `faces` is read only to open a cell, and to count the `lines` whose totals show. */
  static of(shape: Shape, faces: Int8Array, lines: readonly (readonly number[])[] = []): Solver {
    const position = {
      shape,
      mines: faces.filter((face) => face === MINE).length,
      cells: [...faces].map((face): CellFace => (face === HOLE ? HOLE : null)),
      subtotals: lines.map((cells) => ({
        cells,
        count: cells.filter((cell) => faces[cell] === MINE).length,
      })),
    };
    return new Solver(faces, position, knownOf(position));
  }

  copy(): Solver {
    return new Solver(
      this.#faces,
      { ...this.position, cells: this.position.cells.slice() },
      this.known.slice(),
    );
  }

  get minesFound(): number {
    return this.known.reduce((sum, each) => sum + Number(each === 1), 0);
  }

  get isSolved(): boolean {
    return this.minesFound === this.position.mines;
  }

  open(cells: Iterable<number>): void {
    for (const cell of cells) {
      this.position.cells[cell] = this.#faces[cell];
      this.known[cell] = 0;
    }
  }

  /** Takes every step of the fewest numbers that the method allows, and returns them. None if it is stuck. */
  advance({ width: widest, allows }: Method): Deduction[] {
    const { position, known } = this;
    const isAllowed = ({ by }: Deduction): boolean =>
      allows?.(
        by.map((id) => remainderById(position, known, id)),
        position.shape,
      ) ?? true;
    for (const width of WIDTHS.slice(0, widest)) {
      const steps = stepsOf(position, known, width).filter(isAllowed);
      for (const step of steps) {
        learn(known, step);
        this.open(step.safe);
      }
      if (steps.length > 0) return steps;
    }
    return [];
  }

  /** Goes as far as the method leads, and says whether that is the end. */
  solve(method: Method): boolean {
    while (!this.isSolved) if (this.advance(method).length === 0) return false;
    return true;
  }
}
