import type { Budget } from './budget.ts';
import type { Constraints } from './constraints.ts';
import type { Chances } from './solve.ts';

const MOST_ROUNDS = 25;
const MARGIN = 0.02;

/** Chances that give each clue, and the whole cube, its mines on average. They take no account of whole layouts. */
export function roughChances({ sizes, clues, free, mines }: Constraints, { clock, until }: Budget): Chances {
  // The free cells are one more group, and the total one more clue.
  const counts = [...sizes, free];
  const all = [...clues, { groups: [...counts.keys()], need: mines }];
  const density = mines / counts.reduce((a, b) => a + b);
  const chances = counts.map(() => density);
  for (let round = 0; round === 0 || (round < MOST_ROUNDS && clock(8 * counts.length) < until); round++) {
    for (const { groups, need } of all) {
      let [cells, expected] = [0, 0];
      for (const group of groups) {
        cells += counts[group];
        expected += counts[group] * chances[group];
      }
      const factor =
        ((need + MARGIN) / (expected + MARGIN)) * ((cells - expected + MARGIN) / (cells - need + MARGIN));
      for (const group of groups) chances[group] *= factor / (1 + (factor - 1) * chances[group]);
    }
  }
  return { groups: chances.slice(0, -1), free: chances[sizes.length] };
}
