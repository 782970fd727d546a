import type { Random } from '../../random.ts';
import { fail, type Result, succeed } from '../../result.ts';
import { clamp } from '../../values.ts';
import { UNDECIDED } from '../clues/clues.ts';
import type { PublicPosition } from '../position/types.ts';
import { type Clock, MOST_ENTRIES, untimed } from './budget.ts';
import { type CellConstraints, constraintsOf } from './constraints.ts';
import { isContradictory } from './contradiction.ts';
import { estimate } from './estimate.ts';
import { settle } from './settle.ts';
import { type Chances, type Solution, solve } from './solve.ts';

export interface Odds {
  /** Per cell the chance of a mine, null where opened. It is 0 or 1 only where that is proved. */
  readonly chances: readonly (number | null)[];
  readonly isExact: boolean;
}

export interface Analysis extends Odds {
  readonly constraints: CellConstraints;
  /** Null when the chances are estimated. */
  readonly solution: Solution | null;
}

export interface Effort {
  readonly clock: Clock;
  readonly budgetMs: number;
  readonly random: Random;
  /** Up to 7³, counting takes as long as it needs. */
  readonly isPatient?: boolean;
}

/** The shares of the budget by which counting gives up, and by which sampling ends. */
const EXACT_SHARE = 0.65;
const SAMPLING_SHARE = 0.88;
/** The share that goes, before an estimate, into looking for a contradiction. */
const CHECKING_SHARE = 0.05;
const MOST_PATIENT_CELLS = 7 ** 3;
const PATIENT_ENTRIES = 5 * MOST_ENTRIES;
/** An estimate stays this far from 0 and 1. */
const DOUBT = 0.001;

/** The chance of a mine in every unopened cell, over all the layouts that fit what both players can see. */
export function analyse(
  position: PublicPosition,
  { clock, budgetMs, random, isPatient }: Effort,
  triesExact = true,
): Result<Analysis> {
  let start = clock();
  const budget = { clock, until: start + budgetMs * EXACT_SHARE, entries: MOST_ENTRIES };
  const counting =
    isPatient && position.cells.length <= MOST_PATIENT_CELLS
      ? { ...untimed(), entries: PATIENT_ENTRIES }
      : budget;
  const settled = settle(position, counting);
  if (!settled) return fail('noLayoutFits');
  const constraints = constraintsOf(position, settled);
  const fewest = constraints.clues.reduce((most, { need }) => Math.max(most, need), 0);
  if (
    constraints.mines < fewest ||
    constraints.mines > constraints.sizes.reduce((a, b) => a + b, constraints.free)
  )
    return fail('noLayoutFits');

  const solved = triesExact ? solve(constraints, counting) : 'too-large';
  if (counting !== budget) start = clock();
  if (solved === 'impossible') return fail('noLayoutFits');
  const solution = solved === 'too-large' ? null : solved;
  if (!solution && isContradictory(constraints, { ...budget, until: clock() + budgetMs * CHECKING_SHARE }))
    return fail('noLayoutFits');
  const { groups, free }: Chances =
    solution ?? estimate(constraints, random, { ...budget, until: start + budgetMs * SAMPLING_SHARE });
  const shown = (chance: number): number => (solution ? chance : clamp(chance, DOUBT, 1 - DOUBT));
  const chances = position.cells.map((face, cell) => {
    if (face !== null) return null;
    return settled.known[cell] === UNDECIDED ? shown(free) : settled.known[cell];
  });
  for (const [group, cells] of constraints.groupCells.entries())
    for (const cell of cells) chances[cell] = shown(groups[group]);
  return succeed({ chances, isExact: solution !== null, constraints, solution });
}
