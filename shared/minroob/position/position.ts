import { drawSome, seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import { cubeShape, type Shape } from '../geometry/shape.ts';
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

/** The same for any shape. */
export interface Layout extends Omit<Position, 'n'> {
  readonly shape: Shape;
  readonly silent?: readonly number[];
  /** The cells of each subtotal that shows. */
  readonly subtotals?: readonly (readonly number[])[];
}

export function layoutOf({ n, turn, mines, opened, found }: Position): Layout {
  return { shape: cubeShape(n), turn, mines, opened, found };
}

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
