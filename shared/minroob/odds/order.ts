// The order of a sweep decides its size: what counts is how many clues are half done at once.
import { cluesByGroup, type Region } from './constraints.ts';

/** Half-done clues depend on each other, so together they have far fewer states than their product. */
const INDEPENDENCE = 0.6;

function cellsPerClue({ sizes, clues }: Region): number[] {
  return clues.map(({ groups }) => groups.reduce((sum, group) => sum + sizes[group], 0));
}

/**
 * Starts at one clue, and always finishes next the begun clue that is cheapest to finish.
 * `caution` is how much it minds beginning other clues on the way, against the groups it has left.
 */
export function greedyOrder(region: Region, start: number, caution: number): number[] {
  const { clues, sizes } = region;
  const cluesAt = cluesByGroup(region);
  const left = clues.map(({ groups }) => groups.length);
  const isPlaced = new Uint8Array(sizes.length);
  const countedIn = new Int32Array(clues.length);
  const begun = new Set([start]);
  const order: number[] = [];
  let round = 0;

  function cluesBegunBy(groups: readonly number[]): number {
    let count = 0;
    round++;
    for (const group of groups) {
      if (isPlaced[group]) continue;
      for (const clue of cluesAt[group]) {
        if (countedIn[clue] !== round && left[clue] === clues[clue].groups.length) count++;
        countedIn[clue] = round;
      }
    }
    return count;
  }

  while (begun.size > 0) {
    let [next, least] = [start, Infinity];
    for (const clue of begun) {
      if (left[clue] >= least) continue;
      const cost = left[clue] + (caution > 0 ? caution * cluesBegunBy(clues[clue].groups) : 0);
      if (cost < least) [next, least] = [clue, cost];
    }
    const groups = clues[next].groups
      .filter((group) => !isPlaced[group])
      .map((group) => [group, cluesBegunBy([group])]);
    for (const [group] of groups.sort((a, b) => a[1] - b[1])) {
      isPlaced[group] = 1;
      order.push(group);
      for (const clue of cluesAt[group]) {
        if (--left[clue] > 0) begun.add(clue);
        else begun.delete(clue);
      }
    }
  }
  return order;
}

/** A guess at the number of states that a sweep in this order meets. It serves only to compare orders. */
export function guessStates(region: Region, order: readonly number[]): number {
  const cluesAt = cluesByGroup(region);
  const cells = cellsPerClue(region);
  const done = region.clues.map(() => 0);
  const spread = (clue: number): number => {
    const { need } = region.clues[clue];
    const choices = 1 + Math.min(need, done[clue]) - Math.max(0, need - cells[clue] + done[clue]);
    return Math.log(choices);
  };
  let [width, states] = [0, 0];
  for (const group of order) {
    for (const clue of cluesAt[group]) {
      width -= spread(clue);
      done[clue] += region.sizes[group];
      width += spread(clue);
    }
    states += Math.exp(Math.min(INDEPENDENCE * width, 600));
  }
  return states;
}
