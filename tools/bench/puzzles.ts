import { generate } from '#shared/puzzles/generate.ts';
import { PUZZLE_KINDS, recipeOf } from '#shared/puzzles/recipes.ts';
import { range } from '#shared/values.ts';
import { check, median, ms, percentile } from './report.ts';

export function benchPuzzles(): void {
  for (const kind of PUZZLE_KINDS) {
    const isSmall = kind.n <= 5;
    const times = range(isSmall ? 60 : 20).map((seed) => {
      const start = performance.now();
      generate(recipeOf(kind), `bench ${seed}`);
      return performance.now() - start;
    });
    const [slow, most] = [percentile(times, 0.95), isSmall ? 500 : 3000];
    check(
      `Puzzle, ${kind.grade} ${kind.n}³: median, 95th`,
      `${ms(median(times))}, ${ms(slow)}`,
      ms(most),
      slow <= most,
    );
  }
}
