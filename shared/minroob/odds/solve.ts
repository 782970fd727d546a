import type { Random } from '../../random.ts';
import { type Budget, spend } from './budget.ts';
import { type Constraints, independentParts, type Region } from './constraints.ts';
import { greedyOrder, guessStates } from './order.ts';
import { RegionTable, shareOf } from './region-table.ts';
import { type Sweep, sweep } from './sweep.ts';
import { freeSpread, Totals } from './totals.ts';

/** The chance of a mine in any one cell of each group, and in any free cell. */
export interface Chances {
  readonly groups: readonly number[];
  readonly free: number;
}

export interface Solution extends Chances {
  readonly logLayouts: number;
  /** Draws a layout evenly from all: writes the mines of each group, and returns those in the free cells. */
  sample(random: Random, into: Int32Array): number;
}

export type Unsolved = 'impossible' | 'too-large';

/** Below this many entries a sweep is over sooner than a better order is found. */
const QUICK_SWEEP = 60_000;
const CAUTIONS = [0.5, 2, 1, 4];
const ORDERS_TRIED = 48;

function bestOrder(region: Region, budget: Budget): number[] | null {
  let best: { order: number[]; states: number } | null = null;
  const work = region.clues.length * (100 + region.sizes.length);
  // The best order is of no use without the time to sweep it.
  const until = (budget.clock() + budget.until) / 2;
  for (let attempt = 0; attempt < ORDERS_TRIED && budget.clock(work) < until; attempt++) {
    const start = Math.floor(((attempt * 0.618) % 1) * region.clues.length);
    const order = greedyOrder(region, start, CAUTIONS[attempt % CAUTIONS.length]);
    const states = guessStates(region, order);
    if (!best || states < best.states) best = { order, states };
  }
  return best?.order ?? null;
}

function sweepRegion(region: Region, budget: Budget): Sweep | Unsolved {
  const allowance = Math.min(budget.entries, QUICK_SWEEP);
  const trial = { ...budget, entries: allowance };
  const quick = sweep(region, greedyOrder(region, 0, 0), trial);
  budget.entries -= allowance - trial.entries;
  if (quick !== 'too-large') return quick;
  const order = bestOrder(region, budget);
  return order ? sweep(region, order, budget) : 'too-large';
}

/** Counts all the layouts that fit the constraints, exactly. */
export function solve(constraints: Constraints, budget: Budget): Solution | Unsolved {
  const parts = independentParts(constraints);
  const tables: RegionTable[] = [];
  for (const { region } of parts) {
    const swept = sweepRegion(region, budget);
    if (typeof swept === 'string') return swept;
    const table = RegionTable.count(swept, region.sizes, budget);
    if (!table) return 'too-large';
    tables.push(table);
  }

  const spreads = tables.map((table) => table.layouts);
  const fewest = spreads.reduce((sum, spread) => sum + spread.fewest, 0);
  const most = spreads.reduce((sum, spread) => sum + spread.logs.length - 1, fewest);
  const inFree = [
    Math.max(constraints.mines - most, 0),
    Math.min(constraints.mines - fewest, constraints.free),
  ];
  if (inFree[0] > inFree[1]) return 'impossible';
  const free = freeSpread(constraints.free, inFree[0], inFree[1]);
  // A count so far below the largest has been rounded to nothing, and may be the one that matters.
  const hasUnderflow = spreads.some(
    ({ logs }) => Math.max(...logs) - Math.min(logs[0], logs[logs.length - 1]) > 650,
  );
  if (hasUnderflow || !spend(budget, parts.length * (most - fewest))) return 'too-large';
  const totals = new Totals([free, ...spreads], constraints.mines);
  if (totals.logLayouts === -Infinity) return 'impossible';

  const [freeTotals, ...regionTotals] = totals.chances();
  const groups: number[] = new Array(constraints.sizes.length);
  for (const [part, table] of tables.entries()) {
    for (const [local, chance] of table.expectations(regionTotals[part]).entries())
      groups[parts[part].groups[local]] = chance;
  }
  const freeCellsWith = (count: (mines: number) => number): number =>
    freeTotals.reduce((sum, chance, at) => sum + chance * count(free.fewest + at), 0);
  return {
    groups,
    free: shareOf(
      freeCellsWith((mines) => mines),
      freeCellsWith((mines) => constraints.free - mines),
    ),
    logLayouts: totals.logLayouts,
    sample(random, into): number {
      const shares = totals.sample(random);
      for (let part = 0; part < tables.length; part++)
        tables[part].sample(shares[part + 1], random, parts[part].groups, into);
      return shares[0];
    },
  };
}
