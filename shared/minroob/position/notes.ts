import { range } from '../../values.ts';
export const BOUNDS = ['exactly', 'least', 'most'] as const;
export type Bound = (typeof BOUNDS)[number];

/** So many notes can be told apart by colour and shape. */
export const NOTE_STYLES = 6;

/** What a player says of a group of cells. Nothing checks it. */
export interface Note {
  readonly cells: readonly number[];
  readonly bound: Bound;
  readonly count: number;
  /** Which colour and shape it has. */
  readonly style: number;
  /** After how many moves it was made. */
  readonly since: number;
}

export type NoteDraft = Omit<Note, 'since'>;

/** A note that is being written. */
export interface EditedNote extends NoteDraft {
  /** Its place among the notes, or null for a new one. */
  readonly index: number | null;
}

/** The style that the fewest of `notes` have. */
export function freeStyle(notes: readonly Pick<Note, 'style'>[]): number {
  const uses = range(NOTE_STYLES).map((style) => notes.filter((note) => note.style === style).length);
  return uses.indexOf(Math.min(...uses));
}
