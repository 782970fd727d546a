import type { Random } from '../../random.ts';
import { clamp } from '../../values.ts';
import type { Budget } from './budget.ts';
import { type Constraints, cluesByGroup } from './constraints.ts';

const STEPS_BETWEEN_CHECKS = 128;
const STEPS_BETWEEN_FORGETTING = 400;
/** Now and then a move is made blindly, which breaks the circles that weights alone do not. */
const WHIMS = 1;

/**
 * Looks for mines per group that fit every clue, by mending one broken clue after another. A clue that
 * stays broken weighs more and more, which lifts the search out of dead ends. If time runs out, some stay broken.
 */
export function firstLayout(
  constraints: Constraints,
  random: Random,
  budget: Budget,
): { layout: Int32Array; brokenClues: number } {
  const { sizes, free, mines } = constraints;
  const cluesAt = cluesByGroup(constraints);
  const layout = new Int32Array(sizes.length);
  const missing = Int32Array.from(constraints.clues, ({ need }) => need);
  const weights = new Float64Array(missing.length).fill(1);
  const broken = [...missing.keys()];
  const isListed = new Uint8Array(missing.length).fill(1);
  const allGroups = [...sizes.keys()];
  const stepWork = 40 + sizes.length / 10;
  let [placed, totalWeight] = [0, 1];

  /** By how many mines the free cells cannot make up the total. */
  const totalMissing = (count: number): number => clamp(count, mines - free, mines) - count;

  function gainOf(group: number, change: number): number {
    let gain = totalWeight * (Math.abs(totalMissing(placed)) - Math.abs(totalMissing(placed + change)));
    for (const clue of cluesAt[group]) gain += missing[clue] * change > 0 ? weights[clue] : -weights[clue];
    return gain;
  }

  /** Returns whether one more or one fewer mine among `groups` made things better. */
  function mend(groups: readonly number[], change: number): boolean {
    const isWhim = random.fraction() < WHIMS / (missing.length + 20);
    let [best, bestGain] = [-1, 0];
    for (const group of groups) {
      if (layout[group] + change < 0 || layout[group] + change > sizes[group]) continue;
      const gain = isWhim ? random.fraction() : gainOf(group, change) + 0.5 * random.fraction() - 0.25;
      if (gain > bestGain) [best, bestGain] = [group, gain];
    }
    if (best < 0) return false;
    layout[best] += change;
    placed += change;
    for (const clue of cluesAt[best]) {
      missing[clue] -= change;
      if (!isListed[clue]) broken.push(clue);
      isListed[clue] = 1;
    }
    return true;
  }

  for (let step = 1; broken.length > 0 || totalMissing(placed) !== 0; step++) {
    if (step % STEPS_BETWEEN_CHECKS === 0 && budget.clock(STEPS_BETWEEN_CHECKS * stepWork) >= budget.until)
      break;
    if (step % (STEPS_BETWEEN_FORGETTING + missing.length) === 0) {
      for (let clue = 0; clue < weights.length; clue++) weights[clue] = 1 + 0.7 * (weights[clue] - 1);
      totalWeight = 1 + 0.7 * (totalWeight - 1);
    }
    const at = random.below(broken.length + Math.abs(Math.sign(totalMissing(placed))));
    const clue = broken[at];
    if (at === broken.length) {
      if (!mend(allGroups, Math.sign(totalMissing(placed)))) totalWeight++;
    } else if (missing[clue] === 0) {
      isListed[clue] = 0;
      broken[at] = broken[broken.length - 1];
      broken.pop();
    } else if (!mend(constraints.clues[clue].groups, Math.sign(missing[clue]))) weights[clue]++;
  }
  return { layout, brokenClues: missing.filter(Boolean).length };
}
