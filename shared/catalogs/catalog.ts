import type { en } from './en.ts';
import type { enPuzzles } from './en-puzzles.ts';

type Translation<English> = { readonly [S in keyof English]: Readonly<Record<keyof English[S], string>> };

export type Catalog = Translation<typeof en>;
/** The texts of the Puzzles screen, which are loaded with it. */
export type PuzzleCatalog = Translation<typeof enPuzzles>;

type Sections = Catalog & PuzzleCatalog;
export type MessageKey = { [S in keyof Sections]: `${S}.${keyof Sections[S] & string}` }[keyof Sections];
