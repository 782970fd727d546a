import { generate } from '#shared/puzzles/making/generate.ts';
import { generateMixed } from '#shared/puzzles/making/mixed.ts';
import { PUZZLE_KINDS, recipeOf } from '#shared/puzzles/making/recipes.ts';
import { range } from '#shared/values.ts';
import { check, median, ms, percentile } from './report.ts';

export function benchPuzzles(isMixed: boolean): void {
  for (const kind of PUZZLE_KINDS.filter((each) => Boolean(each.isMixed) === isMixed)) {
    const isSmall = kind.n <= 5 && !kind.isMixed;
    const times = range(isSmall ? 60 : 20).map((seed) => {
      const start = performance.now();
      if (kind.isMixed) generateMixed(kind, `bench ${seed}`);
      else generate(recipeOf(kind), `bench ${seed}`);
      return performance.now() - start;
    });
    const [slow, most] = [percentile(times, 0.95), isSmall ? 500 : 3000];
    check(
      `${kind.isMixed ? 'Mixed puzzle' : 'Puzzle'}, ${kind.grade} ${kind.n}³: median, 95th`,
      `${ms(median(times))}, ${ms(slow)}`,
      ms(most),
      slow <= most,
    );
  }
}
