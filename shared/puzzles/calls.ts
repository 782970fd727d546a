import { ruledOutCells } from '../minroob/clues/clues.ts';
import { type CellFace, MINE, STANDARD_RULES } from '../minroob/position/types.ts';
import type { Line, PublicStart, Step } from '../minroob/rules/line.ts';
import { facesOf, openCell } from '../minroob/rules/rules.ts';
import type { Call, Layout } from './attempt.ts';

/** Holds a puzzle's layout, and answers calls with public steps. */
export class PuzzleReferee {
  readonly #start: PublicStart;
  readonly #faces: Int8Array;
  readonly #isOpen: Uint8Array;
  readonly #steps: Step[] = [];
  readonly #calls: Call[] = [];
  #minesLeft: number;

  constructor({ n, mines, opened }: Layout, calls: readonly Call[] = []) {
    this.#faces = facesOf(n, mines);
    this.#isOpen = new Uint8Array(this.#faces.length);
    for (const cell of opened) this.#isOpen[cell] = 1;
    this.#minesLeft = mines.length;
    const cells = this.#cells;
    this.#start = {
      n,
      mines: mines.length,
      cells,
      turn: 1,
      rules: STANDARD_RULES,
      found: [[], []],
      isSolo: true,
    };
    for (const call of calls) this.answer(call);
  }

  get line(): Line {
    return { start: this.#start, steps: [...this.#steps] };
  }

  get calls(): readonly Call[] {
    return [...this.#calls];
  }

  get #cells(): CellFace[] {
    return Array.from(this.#faces, (face, cell) => (this.#isOpen[cell] ? face : null));
  }

  /** The cell is opened whether the call is right or wrong. Null for an open cell, or after the end. */
  answer(call: Call): Step | null {
    const { cell, says, opensRuledOut } = call;
    if (this.#minesLeft === 0 || this.#isOpen[cell] !== 0) return null;
    const isMine = this.#faces[cell] === MINE;
    const opened = [...this.#open(cell), ...(opensRuledOut ? this.#openRuledOut() : [])];
    const faces = opened.map((each) => this.#faces[each]);
    const step: Step = { player: 1, cell, opened, faces, isWrong: isMine !== (says === 'mine') };
    this.#minesLeft -= Number(isMine);
    this.#steps.push(step);
    this.#calls.push(call);
    return step;
  }

  #open(cell: number): number[] {
    return this.#isOpen[cell] ? [] : openCell(this.#start.n, this.#faces, this.#isOpen, cell);
  }

  /** What opens may be used up as well. */
  #openRuledOut(): number[] {
    const ruledOut = ruledOutCells({ n: this.#start.n, cells: this.#cells });
    const opened = ruledOut.flatMap((isRuledOut, cell) => (isRuledOut ? this.#open(cell) : []));
    return opened.length > 0 ? [...opened, ...this.#openRuledOut()] : [];
  }
}
