import { cubeShape } from '../minroob/geometry/shape.ts';
import { FLAT, FULL_ONLY, NESTED, ONE, THREE, TWO, withoutTotal } from './making/methods.ts';
import type { Recipe } from './making/recipes.ts';

export const CHAPTERS = ['used-up', 'layers', 'inside', 'overlap', 'total', 'three'] as const;
export type ChapterId = (typeof CHAPTERS)[number];

/** Each chapter's puzzles can be solved with its idea, and not without it. */
const IDEAS: Readonly<Record<ChapterId, Pick<Recipe, 'method' | 'routine' | 'notWith'>>> = {
  'used-up': { method: withoutTotal(ONE), routine: null, notWith: FULL_ONLY },
  layers: { method: withoutTotal(ONE), routine: null, notWith: FLAT },
  inside: { method: withoutTotal(NESTED), routine: ONE },
  overlap: { method: withoutTotal(TWO), routine: NESTED },
  total: { method: TWO, routine: withoutTotal(TWO), notWith: withoutTotal(THREE) },
  three: { method: withoutTotal(THREE), routine: TWO },
};

/** Size, mines and seed. Each seed is the one of some hundreds whose hard steps have the fewest cells to hold in mind. */
// biome-ignore format: a chapter to a line
const CUBES: Readonly<Record<ChapterId, readonly (readonly [number, number, number])[]>> = {
  'used-up': [[3, 2, 2], [3, 3, 1], [3, 4, 5], [3, 5, 5], [3, 6, 16]],
  layers: [[3, 5, 2], [4, 6, 78], [4, 8, 10], [4, 11, 142], [5, 14, 15]],
  inside: [[3, 3, 1], [3, 4, 32], [3, 6, 100], [4, 8, 160], [4, 11, 201]],
  overlap: [[3, 5, 42], [3, 4, 58], [3, 7, 221], [4, 10, 46], [4, 13, 79]],
  total: [[3, 3, 2], [3, 4, 171], [3, 6, 5], [3, 8, 18], [4, 12, 1]],
  three: [[3, 4, 156], [3, 6, 123], [3, 8, 45], [4, 13, 129], [4, 16, 3]],
};

export interface CoursePuzzle {
  readonly chapter: ChapterId;
  /** Within its chapter, from 1. */
  readonly number: number;
  readonly n: number;
  readonly recipe: Recipe;
  readonly seed: string;
}

export const COURSE: readonly CoursePuzzle[] = CHAPTERS.flatMap((chapter) =>
  CUBES[chapter].map(([n, mines, seed], at) => ({
    chapter,
    number: at + 1,
    n,
    recipe: { ...IDEAS[chapter], shape: cubeShape(n), mines, drafts: 1 },
    seed: `${chapter} ${seed}`,
  })),
);
