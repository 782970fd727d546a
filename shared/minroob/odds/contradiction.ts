import type { Budget } from './budget.ts';
import type { Constraints, GroupClue, Region } from './constraints.ts';
import { independentParts } from './constraints.ts';
import { greedyOrder } from './order.ts';
import { RegionTable } from './region-table.ts';
import { sweep } from './sweep.ts';

/** Enough for any region that a person could check by hand, and over in a few milliseconds. */
const ENTRIES_FOR_A_REGION = 60_000;

/** The sum of `amountOf` over clues that share no group, taken greedily. No layout can have less. */
function packed({ clues }: Region, amountOf: (clue: GroupClue) => number): number {
  const taken = new Set<number>();
  let sum = 0;
  const worth = (clue: GroupClue): number => amountOf(clue) / clue.groups.length;
  for (const clue of clues.toSorted((a, b) => worth(b) - worth(a))) {
    if (clue.groups.some((group) => taken.has(group))) continue;
    for (const group of clue.groups) taken.add(group);
    sum += amountOf(clue);
  }
  return sum;
}

/** The fewest and the most mines that a region may hold; null if no layout fits it. */
function rangeOf(region: Region, { clock, until }: Budget): [number, number] | null {
  const budget = { clock, until, entries: ENTRIES_FOR_A_REGION };
  const swept = clock() < until ? sweep(region, greedyOrder(region, 0, 0), budget) : 'too-large';
  if (swept === 'impossible') return null;
  const counted = swept === 'too-large' ? null : RegionTable.count(swept, region.sizes, budget)?.layouts;
  if (counted) return [counted.fewest, counted.fewest + counted.logs.length - 1];
  const cellsOf = (groups: readonly number[]): number =>
    groups.reduce((sum, group) => sum + region.sizes[group], 0);
  const safe = packed(region, ({ groups, need }) => cellsOf(groups) - need);
  return [packed(region, ({ need }) => need), cellsOf([...region.sizes.keys()]) - safe];
}

/** Whether it can be shown, without counting all the layouts, that there are none. */
export function isContradictory(constraints: Constraints, budget: Budget): boolean {
  let [fewest, most] = [0, constraints.free];
  for (const { region } of independentParts(constraints)) {
    const range = rangeOf(region, budget);
    if (!range) return true;
    fewest += range[0];
    most += range[1];
  }
  return constraints.mines < fewest || constraints.mines > most;
}
