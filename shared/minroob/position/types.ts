import type { Shape } from '../geometry/shape.ts';

export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

/** One value for each player, player 1's first. */
export type PerPlayer<T> = readonly [T, T];

export const DRAW = 0;
export type Outcome = Player | typeof DRAW;

export interface HouseRules {
  /** Finding a mine earns another move. */
  readonly mineKeepsTurn: boolean;
  /** The game ends as soon as the lead is greater than the mines left. */
  readonly endWhenDecided: boolean;
}

export const STANDARD_RULES: HouseRules = { mineKeepsTurn: false, endWhenDecided: false };

/** Both house rules together. */
export const FLAGS_RULES: HouseRules = { mineKeepsTurn: true, endWhenDecided: true };

/** What a cell shows: null while unopened, `MINE`, `HOLE`, `SILENT`, or its count of neighbouring mines. */
export type CellFace = number | null;
export const MINE = -1;
/** The shape has no cell here. */
export const HOLE = -2;

/** A safe cell that opens without a number. */
export const SILENT = -3;

export function isNumber(face: CellFace): face is number {
  return face !== null && face >= 0;
}

/** A count of mines that belongs to no cell, such as the total along a row. It shows from the start. */
export interface Subtotal {
  readonly cells: readonly number[];
  readonly count: number;
}

/** All that both players know. It has no field for the hidden mines. */
export interface PublicPosition {
  readonly shape: Shape;
  /** All the cube's mines, opened ones included. */
  readonly mines: number;
  readonly cells: readonly CellFace[];
  readonly subtotals?: readonly Subtotal[];
  readonly scores: PerPlayer<number>;
  readonly turn: Player;
  readonly rules: HouseRules;
}

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function minesLeft({ mines, scores }: Pick<PublicPosition, 'mines' | 'scores'>): number {
  return mines - scores[0] - scores[1];
}
