// Block Gibbs sampling: hold most of a layout still, solve a block of it exactly, draw that block anew, and
// average the blocks' exact chances. Whole blocks can make the long chains of changes that single moves cannot.

import type { Random } from '../../random.ts';
import { clamp } from '../../values.ts';
import type { Budget } from './budget.ts';
import { type Constraints, cluesByGroup } from './constraints.ts';
import { firstLayout } from './first-layout.ts';
import { roughChances } from './rough-chances.ts';
import { type Chances, solve } from './solve.ts';

const FIRST_BLOCK = 24;
/** The most that a block may cost, and the cost that its size is steered to. */
const MOST_BLOCK_ENTRIES = 60_000;
const USUAL_BLOCK_ENTRIES = 12_000;
/** What setting a block up costs, beside its tables. */
const BLOCK_WORK = 10_000;
const LARGEST_BLOCK = 300;
const SHARE_FOR_ROUGH_CHANCES = 0.2;
const SHARE_FOR_FIRST_LAYOUT = 0.5;
const MOST_BROKEN_SHARE = 0.02;
const ROUNDS_TO_FORGET = 10;
const ROUGH_WEIGHT = 0.5;

/** The groups of clues that lie near one or two random clues. With two, mines can pass between far places. */
function pickBlock(
  constraints: Constraints,
  cluesAt: readonly number[][],
  size: number,
  random: Random,
): number[] {
  const block = new Set<number>();
  const seen = new Set<number>();
  const anyClue = (): number => random.below(constraints.clues.length);
  const near = random.below(4) === 0 ? [anyClue(), anyClue()] : [anyClue()];
  while (block.size < Math.min(size, constraints.sizes.length)) {
    const clue = near.length > 0 ? near.splice(random.below(Math.min(near.length, 12)), 1)[0] : anyClue();
    for (const group of constraints.clues[clue].groups) {
      block.add(group);
      for (const other of cluesAt[group]) if (!seen.has(other) && seen.add(other)) near.push(other);
    }
  }
  return [...block];
}

/** The block as constraints of its own: each clue wants of it the mines that it has there now. */
function blockConstraints(
  constraints: Constraints,
  cluesAt: readonly number[][],
  block: readonly number[],
  layout: Int32Array,
  inFree: number,
): Constraints {
  const clues = new Map<number, { groups: number[]; need: number }>();
  let mines = inFree;
  for (const [local, group] of block.entries()) {
    mines += layout[group];
    for (const index of cluesAt[group]) {
      const clue = clues.get(index) ?? { groups: [], need: 0 };
      clues.set(index, clue);
      clue.groups.push(local);
      clue.need += layout[group];
    }
  }
  return {
    sizes: block.map((group) => constraints.sizes[group]),
    clues: [...clues.values()],
    free: constraints.free,
    mines,
  };
}

/** Samples until the budget's time is over. */
export function estimate(constraints: Constraints, random: Random, { clock, until }: Budget): Chances {
  const { sizes, free } = constraints;
  if (sizes.length === 0) return { groups: [], free: constraints.mines / free };
  const shareOfTime = (share: number): Budget => ({
    clock,
    until: clock() + (until - clock()) * share,
    entries: 0,
  });
  const rough = roughChances(constraints, shareOfTime(SHARE_FOR_ROUGH_CHANCES));
  if (clock() >= until) return rough;
  const { layout, brokenClues } = firstLayout(constraints, random, shareOfTime(SHARE_FOR_FIRST_LAYOUT));
  // Sampling around a layout that is far from fitting would answer another question.
  if (brokenClues > MOST_BROKEN_SHARE * constraints.clues.length) return rough;
  let inFree = clamp(
    layout.reduce((left, mines) => left - mines, constraints.mines),
    0,
    free,
  );
  const cluesAt = cluesByGroup(constraints);
  // The last place is the free cells'. The rough chances count as half a visit, for groups that few blocks reach.
  const sums = Float64Array.from([...rough.groups, rough.free], (chance) => ROUGH_WEIGHT * chance);
  const visits = new Float64Array(sums.length).fill(ROUGH_WEIGHT);
  const drawn = new Int32Array(sizes.length);

  for (let [size, round] = [FIRST_BLOCK, 1]; clock(BLOCK_WORK) < until; round++) {
    const block = pickBlock(constraints, cluesAt, size, random);
    const budget = { clock, until, entries: MOST_BLOCK_ENTRIES };
    const solved = solve(blockConstraints(constraints, cluesAt, block, layout, inFree), budget);
    const isCheap = MOST_BLOCK_ENTRIES - budget.entries < USUAL_BLOCK_ENTRIES;
    size = clamp(size * (isCheap ? 1.04 : 0.96), 4, Math.min(sizes.length, LARGEST_BLOCK));
    if (typeof solved === 'string') continue;
    inFree = solved.sample(random, drawn);
    // Early rounds count for less: they still remember the first layout.
    const weight = Math.min(round / ROUNDS_TO_FORGET, 1);
    for (const [local, group] of [...block, sizes.length].entries()) {
      sums[group] += weight * (solved.groups[local] ?? solved.free);
      visits[group] += weight;
      if (group < sizes.length) layout[group] = drawn[local];
    }
  }
  const chances = Array.from(sums, (sum, at) => sum / visits[at]);
  return { groups: chances.slice(0, -1), free: chances[sizes.length] };
}
