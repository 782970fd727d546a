import type { Position } from '../position/position.ts';
import type { HouseRules, PerPlayer, Player } from '../position/types.ts';
import type { Line, PublicStart, Step } from './line.ts';
import { isFind, scoresAfter, startScores } from './line.ts';
import { facesOf, openCell, outcomeOf, turnAfter } from './rules.ts';

/** A seat's wish to open a cell. It names the position that it is for, so it cannot land on another. */
export interface MoveRequest {
  readonly player: Player;
  readonly cell: number;
  readonly ply: number;
}

/** Holds the layout, and lets out only what moves show. */
export class Referee {
  readonly start: PublicStart;
  readonly #faces: Int8Array;
  readonly #isOpen: Uint8Array;
  #steps: Step[] = [];
  #scores: PerPlayer<number>;

  /** Plays `moves` up to the first that is illegal. */
  constructor(
    position: Position,
    { mineKeepsTurn, endWhenDecided }: HouseRules,
    moves: readonly number[] = [],
  ) {
    const { n, turn, mines, opened, found } = position;
    const faces = facesOf(n, mines);
    const isOpen = new Uint8Array(faces.length);
    for (const cell of [...opened, ...found.flat()]) isOpen[cell] = 1;
    const cells = Array.from(faces, (face, cell) => (isOpen[cell] ? face : null));
    this.start = { n, mines: mines.length, rules: { mineKeepsTurn, endWhenDecided }, turn, cells, found };
    this.#faces = faces;
    this.#isOpen = isOpen;
    this.#scores = startScores(position);
    moves.every((cell, ply) => this.answer({ player: this.#turn, cell, ply }));
  }

  get line(): Line {
    return { start: this.start, steps: [...this.#steps] };
  }

  get #turn(): Player {
    const last = this.#steps.at(-1);
    return last ? turnAfter(last.player, isFind(last), this.start.rules) : this.start.turn;
  }

  /** Null for a move out of turn, for another position, on an open cell or after the end. */
  answer({ player, cell, ply }: MoveRequest): Step | null {
    const isOver = outcomeOf({ ...this.start, scores: this.#scores }) !== null;
    if (isOver || ply !== this.#steps.length || player !== this.#turn || this.#isOpen[cell] !== 0)
      return null;
    const opened = openCell(this.start.n, this.#faces, this.#isOpen, cell);
    const step = { player, cell, opened, faces: opened.map((each) => this.#faces[each]) };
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
}
