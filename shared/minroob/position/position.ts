import { drawSome, seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import type { CubeOrShape } from '../geometry/shape.ts';
import type { PerPlayer, Player } from './types.ts';

/** The whole truth about a cube, or a box of any shape, at one moment, as lists of cell indices. */
export type Position<Size extends CubeOrShape = { readonly n: number }> = Size & {
  readonly turn: Player;
  /** Every mine, hidden or found. */
  readonly mines: readonly number[];
  /** The safe cells that are open. */
  readonly opened: readonly number[];
  /** The mines that each player owns. */
  readonly found: PerPlayer<readonly number[]>;
  readonly silent?: readonly number[];
  /** The cells of each subtotal that shows. */
  readonly subtotals?: readonly (readonly number[])[];
};

/** Which of `cells` are mines depends only on them, the count and the seed. */
export function dealMines(cells: readonly number[], count: number, seed: string): number[] {
  return drawSome(cells, count, seededRandom(seed)).sort((a, b) => a - b);
}

export function freshPosition(n: number, mines: readonly number[], turn: Player): Position {
  return { n, turn, mines, opened: [], found: [[], []] };
}

/** An unopened cube whose layout depends only on its size, its number of mines and the seed. */
export function dealPosition(n: number, mineCount: number, seed: string, turn: Player): Position {
  return freshPosition(n, dealMines(range(n ** 3), mineCount, seed), turn);
}
