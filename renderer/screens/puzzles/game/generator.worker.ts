import { expose } from 'comlink';
import type {} from '#shared/puzzles/attempt.ts';
import type { Figure } from '#shared/puzzles/figure-file.ts';
import { generate } from '#shared/puzzles/generate.ts';
import type { SeededPuzzle } from '#shared/puzzles/identity.ts';
import { identify, makingOf } from '#shared/puzzles/identity.ts';
import type { PuzzleGrade } from '#shared/puzzles/recipes.ts';
import { sculpt } from '#shared/puzzles/sculpt.ts';
import type { BoxStart, PuzzleStart } from '#shared/puzzles/start.ts';
import { type Result, succeed } from '#shared/result.ts';

const generator = {
  /** By its id, since a recipe holds functions, which cannot be sent. */
  make(id: string): Result<PuzzleStart> {
    const { recipe, seed } = makingOf(identify(id) as SeededPuzzle);
    return succeed({ n: recipe.shape.layers, ...generate(recipe, seed) });
  },
  sculpt(figure: Figure, grade: PuzzleGrade, onProgress: (share: number) => void): Result<Result<BoxStart>> {
    let told = 0;
    function tell(share: number): void {
      if (share - told < 0.02) return;
      told = share;
      onProgress(share);
    }
    // A figure that makes no puzzle is an answer, and no failure of the worker.
    return succeed(sculpt(figure, { grade, onProgress: tell }));
  },
};

export type PuzzleGenerator = typeof generator;

expose(generator);
