import type { Random } from '../../random.ts';
import type { Result } from '../../result.ts';
import type { PublicPosition } from '../position/types.ts';
import { type Analysis, analyse } from './odds.ts';

/** A few tenths of a second at most on a modest machine. */
const WORK = 1_500_000;
/** Stands for the small steps between two looks that report no work of their own. */
const WORK_OF_A_LOOK = 40;

/** The odds for a fixed amount of work instead of time: one seed gives one answer on every machine. */
export function analyseWithFixedWork(
  position: PublicPosition,
  random: Random,
  isPatient = false,
): Result<Analysis> {
  let done = 0;
  const clock = (work = 0): number => {
    done += work + WORK_OF_A_LOOK;
    return done;
  };
  return analyse(position, { clock, budgetMs: WORK, random, isPatient });
}
