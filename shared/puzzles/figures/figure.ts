import type { BoxSize, Shape } from '../../minroob/geometry/shape.ts';

export const LARGEST_FIGURE = 9;

/** Mines that form something, in the block that hides them. */
export interface Figure {
  readonly title: string;
  readonly shape: Shape;
  readonly mines: readonly number[];
  /** Of each mine in turn, as `#rrggbb`. */
  readonly colours?: readonly string[];
}

/** One figure that a file gives. */
export interface FigureChoice {
  readonly figure: Figure;
  /** The size of a model that was too large. */
  readonly shrunkFrom?: BoxSize;
}

/** What makes a text likely to be misread. */
export type Doubt = 'spacing' | 'dashes' | 'title';

export interface FigureFile {
  /** A file's models, or the ways to read a text with the likeliest first. */
  readonly choices: readonly FigureChoice[];
  readonly doubt?: { readonly cause: Doubt; readonly line: number };
}
