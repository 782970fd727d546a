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

/** What a cell shows: null while unopened, `MINE`, or its count of neighbouring mines. */
export type CellFace = number | null;
export const MINE = -1;

/** All that both players know. It has no field for the hidden mines. */
export interface PublicView {
  readonly n: number;
  /** All the cube's mines, opened ones included. */
  readonly mines: number;
  readonly cells: readonly CellFace[];
  readonly scores: PerPlayer<number>;
  readonly turn: Player;
  readonly rules: HouseRules;
}

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function minesLeft({ mines, scores }: Pick<PublicView, 'mines' | 'scores'>): number {
  return mines - scores[0] - scores[1];
}
