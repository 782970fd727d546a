import { SKILLS } from '#shared/minroob/match/verdict.ts';
import { exerciseOfLevel } from '#shared/practice/cut.ts';
import { LEVEL_COUNT } from '#shared/practice/rounds.ts';
import { range } from '#shared/values.ts';
import { median, ms, report } from './report.ts';

export function benchPractice(): void {
  for (const skill of SKILLS) {
    const times = range(2 * LEVEL_COUNT).map((seed) => {
      const start = performance.now();
      exerciseOfLevel(skill, seed % LEVEL_COUNT, `bench ${seed}`);
      return performance.now() - start;
    });
    report({
      measure: `Cutting for ${skill}: median, slowest`,
      result: `${ms(median(times))}, ${ms(Math.max(...times))}`,
      baseline: '',
    });
  }
}
