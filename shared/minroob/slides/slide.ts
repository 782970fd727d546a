import type { MessageKey } from '../../catalogs/catalog.ts';
import { type ClueId, isCell } from '../clues/clue-id.ts';
import type { Remainder } from '../clues/clues.ts';
import { type Marks, NO_MARKS } from '../position/marks.ts';
import { MINE } from '../position/types.ts';
import { positionShowing } from '../proofs/prospect.ts';
import type { Scene } from '../rules/line.ts';

/** What a sentence quotes. A `lettered` is a place among the slide's `compared`. */
export type Quote =
  | number
  | { readonly chance: number }
  | { readonly percent: number }
  /** Numbers, each as its figure and its letter, or as its letter alone. */
  | { readonly lettered: readonly number[]; readonly hasFigures: boolean };

/** A message and what it quotes, in no language yet. */
export interface Sentence {
  readonly key: MessageKey;
  readonly quotes?: Readonly<Record<string, Quote>>;
  /** The cell whose layer, row and column it gives. */
  readonly place?: number;
}

/** One picture of an explanation, and its words. Both are made together, so that they agree. */
export interface Slide {
  readonly sentences: readonly Sentence[];
  /** Numbers that are only lit. */
  readonly lit: readonly ClueId[];
  /** Numbers that are lettered, with their cells. */
  readonly compared: readonly Remainder[];
  readonly ringed: readonly number[];
  /** A cell that is spoken of as the other choice. */
  readonly rival?: number;
  /** What the steps have decided so far. It stands in for the player's own marks, which may be wrong. */
  readonly marks: Marks;
  /** What this step decides. */
  readonly decided?: Marks;
  /** All that it is about, the numbers first. */
  readonly cells: readonly number[];
  readonly cursor?: number;
  /** Cells that are only washed with light. */
  readonly glowing?: readonly number[];
  /** The board shows this cell as opened, though it is not. */
  readonly supposed?: { readonly cell: number; readonly face: number };
}

export type Picture = Partial<Omit<Slide, 'sentences'>>;

export function cellsAround(numbers: readonly Remainder[]): number[] {
  return [...numbers.map(({ id }) => id).filter(isCell), ...numbers.flatMap(({ possible }) => possible)];
}

export function slideOf(sentences: readonly (Sentence | false)[], picture: Picture): Slide {
  const { lit = [], compared = [], ringed = [], marks = NO_MARKS, cells = [] } = picture;
  return {
    ...picture,
    sentences: sentences.filter((sentence) => sentence !== false),
    lit,
    compared,
    ringed,
    marks,
    cells: [...cellsAround(compared), ...cells, ...ringed],
  };
}

/** The position that a slide shows. */
export function sceneOn(scene: Scene, slide: Slide | undefined): Scene {
  if (!slide?.supposed) return scene;
  const { cell, face } = slide.supposed;
  return {
    ...positionShowing(scene, cell, face),
    owners: scene.owners.with(cell, face === MINE ? scene.turn : null),
  };
}
