import { UNDECIDED } from '../minroob/odds/settle.ts';
import { type CellFace, MINE } from '../minroob/position/types.ts';
import type { Cube, Deduction, Known } from '../minroob/proofs/deduction.ts';
import { learn, readingOf, WIDTHS } from '../minroob/proofs/deduction.ts';
import { stepsOf } from '../minroob/proofs/reasoner.ts';
import type { Method } from './methods.ts';

/** Plays a puzzle as a person would: it reasons from what is open, and opens what it proves safe. */
export class Solver {
  readonly cube: Cube & { readonly cells: CellFace[] };
  readonly known: Known;
  readonly #faces: Int8Array;

  /** `faces` is read only to open a cell. */
  constructor(n: number, faces: Int8Array, from?: Solver) {
    const mines = from?.cube.mines ?? faces.filter((face) => face === MINE).length;
    this.#faces = faces;
    this.cube = { n, mines, cells: from?.cube.cells.slice() ?? new Array(faces.length).fill(null) };
    this.known = from?.known.slice() ?? new Int8Array(faces.length).fill(UNDECIDED);
  }

  copy(): Solver {
    return new Solver(this.cube.n, this.#faces, this);
  }

  get minesFound(): number {
    return this.known.reduce((sum, each) => sum + Number(each === 1), 0);
  }

  get isSolved(): boolean {
    return this.minesFound === this.cube.mines;
  }

  open(cells: Iterable<number>): void {
    for (const cell of cells) {
      this.cube.cells[cell] = this.#faces[cell];
      this.known[cell] = 0;
    }
  }

  /** Takes every step of the fewest numbers that the method allows, and returns them. None if it is stuck. */
  advance({ width: widest, allows }: Method): Deduction[] {
    const { cube, known } = this;
    const isAllowed = ({ by }: Deduction): boolean =>
      allows?.(
        by.map((cell) => readingOf(cube, known, cell)),
        cube.n,
      ) ?? true;
    for (const width of WIDTHS.slice(0, widest)) {
      const steps = stepsOf(cube, known, width).filter(isAllowed);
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
