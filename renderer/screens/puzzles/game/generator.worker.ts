import { expose } from 'comlink';
import type { Figure } from '#shared/puzzles/figures/figure.ts';
import { identify, type SeededPuzzle } from '#shared/puzzles/identity.ts';
import { type GradedStart, puzzleOfFigure } from '#shared/puzzles/making/figure-puzzle.ts';
import type { PuzzleGrade } from '#shared/puzzles/making/recipes.ts';
import type { PuzzleStart } from '#shared/puzzles/making/start.ts';
import { seededStartOf } from '#shared/puzzles/seeded-start.ts';
import { type Result, succeed } from '#shared/result.ts';

const generator = {
  /** By its id, since a recipe holds functions, which cannot be sent. */
  make: (id: string): Result<PuzzleStart> => succeed(seededStartOf(identify(id) as SeededPuzzle)),
  sculpt(
    figure: Figure,
    grade: PuzzleGrade,
    onProgress: (share: number) => void,
  ): Result<Result<GradedStart>> {
    let told = 0;
    function tell(share: number): void {
      if (Math.abs(share - told) < 0.02) return;
      told = share;
      onProgress(share);
    }
    // A figure that makes no puzzle is an answer, and no failure of the worker.
    return succeed(puzzleOfFigure(figure, { grade, onProgress: tell }));
  },
};

export type PuzzleGenerator = typeof generator;

expose(generator);
