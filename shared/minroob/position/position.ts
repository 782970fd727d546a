import { drawSome, seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import { cellCount } from '../geometry/shape.ts';
import type { PerPlayer, Player } from './types.ts';

/** The whole truth about a cube at one moment, as lists of cell indices. */
export interface Position {
  readonly n: number;
  readonly turn: Player;
  /** Every mine, hidden or found. */
  readonly mines: readonly number[];
  /** The safe cells that are open. */
  readonly opened: readonly number[];
  /** The mines that each player owns. */
  readonly found: PerPlayer<readonly number[]>;
}

export function freshPosition(n: number, mines: readonly number[], turn: Player): Position {
  return { n, turn, mines, opened: [], found: [[], []] };
}

/** An unopened cube whose layout depends only on its size, its number of mines and the seed. */
export function dealPosition(n: number, mineCount: number, seed: string, turn: Player): Position {
  const mines = drawSome(range(cellCount(n)), mineCount, seededRandom(seed));
  return freshPosition(
    n,
    mines.sort((a, b) => a - b),
    turn,
  );
}
