import { expose } from 'comlink';
import type { PuzzleStart } from '#shared/puzzles/attempt.ts';
import { generate } from '#shared/puzzles/generate.ts';
import { identify, makingOf, type Puzzle } from '#shared/puzzles/identity.ts';
import { type Result, succeed } from '#shared/result.ts';

const generator = {
  /** By its id, since a recipe holds functions, which cannot be sent. */
  make(id: string): Result<PuzzleStart> {
    const { recipe, seed } = makingOf(identify(id) as Puzzle);
    return succeed({ n: recipe.shape.layers, ...generate(recipe, seed) });
  },
};

export type PuzzleGenerator = typeof generator;

expose(generator);
