import type { Shape } from '../../minroob/geometry/shape.ts';
import type { Position } from '../../minroob/position/position.ts';

/** A puzzle of any shape, with every kind of clue. */
export interface BoxStart extends Required<Omit<Position<{ readonly shape: Shape }>, 'turn' | 'found'>> {
  /** Of a player's own figure. */
  readonly title?: string;
  /** Of each mine in turn. The built-in sculptures keep theirs apart. */
  readonly colours?: readonly string[];
}

export type PuzzleStart = Pick<Position, 'n' | 'mines' | 'opened'> | BoxStart;
