import { ruledOutCells } from '../clues/clues.ts';
import { type CubeOrShape, shapeFrom } from '../geometry/shape.ts';
import type { Mark } from '../position/marks.ts';
import type { Position } from '../position/position.ts';
import { type CellFace, type HouseRules, MINE, type PerPlayer, type Player } from '../position/types.ts';
import type { Line, PublicStart, Step } from './line.ts';
import { isFind, scoresAfter, startScores } from './line.ts';
import { facesOf, openCell, outcomeOf, turnAfter } from './rules.ts';

/** What a puzzle's player says of a cell. It opens whether that is right or wrong. */
export interface Call {
  readonly says: Mark;
  /** Ruled-out cells then open by themselves. Kept with each call, since the setting may change between two. */
  readonly opensRuledOut: boolean;
}

/** A seat's request to open a cell. It names the position that it is for, so it cannot land on another. */
export interface MoveRequest {
  readonly player: Player;
  readonly cell: number;
  readonly ply: number;
  readonly call?: Call;
}

/** Holds the layout, and lets out only what moves show. */
export class Referee {
  readonly start: PublicStart;
  readonly #faces: Int8Array;
  readonly #mines: readonly number[];
  readonly #isOpen: Uint8Array;
  #steps: Step[] = [];
  #scores: PerPlayer<number>;

  /** Plays `moves` up to the first that is illegal. */
  constructor(
    position: Position<CubeOrShape>,
    { mineKeepsTurn, endWhenDecided, isSolo }: HouseRules & Pick<PublicStart, 'isSolo'>,
    moves: readonly number[] = [],
  ) {
    const { turn, mines, opened, found } = position;
    const shape = shapeFrom(position);
    this.#mines = mines;
    this.#faces = facesOf(shape, mines, position.silent);
    this.#isOpen = new Uint8Array(this.#faces.length);
    for (const cell of [...opened, ...found.flat(), ...shape.holes]) this.#isOpen[cell] = 1;
    const subtotals = position.subtotals?.map((cells) => ({
      cells,
      count: cells.filter((cell) => this.#faces[cell] === MINE).length,
    }));
    this.start = {
      shape,
      mines: mines.length,
      rules: { mineKeepsTurn, endWhenDecided },
      turn,
      cells: this.#cells,
      found,
      ...(subtotals && { subtotals }),
      ...(isSolo && { isSolo }),
    };
    this.#scores = startScores(position);
    moves.every((cell, ply) => this.answer({ player: this.#turn, cell, ply }));
  }

  get #cells(): CellFace[] {
    return Array.from(this.#faces, (face, cell) => (this.#isOpen[cell] ? face : null));
  }

  get line(): Line {
    return { start: this.start, steps: [...this.#steps] };
  }

  /** Only for a game that has ended. */
  revealMines(): readonly number[] {
    return this.#mines;
  }

  get #turn(): Player {
    const last = this.#steps.at(-1);
    return last && !this.start.isSolo
      ? turnAfter(last.player, isFind(last), this.start.rules)
      : this.start.turn;
  }

  /** Null for a move out of turn, for another position, on an open cell or after the end. */
  answer({ player, cell, ply, call }: MoveRequest): Step | null {
    const isOver = outcomeOf({ ...this.start, scores: this.#scores }) !== null;
    if (isOver || ply !== this.#steps.length || player !== this.#turn || this.#isOpen[cell] !== 0)
      return null;
    const opened = this.#open(cell).concat(call?.opensRuledOut ? this.#openRuledOut() : []);
    const faces = opened.map((each) => this.#faces[each]);
    const step = {
      player,
      cell,
      opened,
      faces,
      ...(call && { isWrong: (faces[0] === MINE) !== (call.says === 'mine') }),
    };
    this.#steps.push(step);
    this.#scores = scoresAfter(this.#scores, step);
    return step;
  }

  /** Stands where `steps` lead. They are its own answers, some taken back or brought back. */
  standAt(steps: readonly Step[]): void {
    for (const { opened } of this.#steps) for (const cell of opened) this.#isOpen[cell] = 0;
    for (const { opened } of steps) for (const cell of opened) this.#isOpen[cell] = 1;
    this.#steps = [...steps];
    this.#scores = steps.reduce(scoresAfter, startScores(this.start));
  }

  #open(cell: number): number[] {
    return this.#isOpen[cell] ? [] : openCell(this.start.shape, this.#faces, this.#isOpen, cell);
  }

  /** What opens may be used up as well. */
  #openRuledOut(): number[] {
    const waves: number[][] = [];
    while (waves.at(-1)?.length !== 0) {
      const ruledOut = ruledOutCells({ ...this.start, cells: this.#cells });
      waves.push(ruledOut.flatMap((isRuledOut, cell) => (isRuledOut ? this.#open(cell) : [])));
    }
    return waves.flat();
  }
}
