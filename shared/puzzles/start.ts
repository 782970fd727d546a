import type { Shape } from '../minroob/geometry/shape.ts';
import { cubeShape } from '../minroob/geometry/shape.ts';
import type { Layout, Position } from '../minroob/position/position.ts';
/** A puzzle of any shape, with every kind of clue. */
export interface BoxStart
  extends Required<Pick<Layout, 'shape' | 'mines' | 'opened' | 'silent' | 'subtotals'>> {
  /** Of a player's own figure. */
  readonly title?: string;
}

/** A plain cube is stored by its size alone. */
export type PuzzleStart = Pick<Position, 'n' | 'mines' | 'opened'> | BoxStart;

export function shapeOfStart(start: PuzzleStart): Shape {
  return 'shape' in start ? start.shape : cubeShape(start.n);
}
