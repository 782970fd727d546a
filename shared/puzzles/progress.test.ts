import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { surplusAttempts } from './attempt.ts';
import { COURSE_PUZZLES } from './identity.ts';
import { nextUnsolved, recordsOf } from './progress.ts';
import { replaces } from './solves.ts';

const solve = (ms, more = {}) => ({ ms, mistakes: 0, hints: 0, isRepeat: false, ...more });

it('keeps the first solve, unless a clean second try betters it', () => {
  const [helped, clean, again] = [solve(9, { hints: 1 }), solve(5), solve(1, { isRepeat: true })];
  const tries = [[helped], [again, helped], [clean, helped], [again, clean]];
  expect(tries.map(([next, earlier]) => replaces(next, earlier))).toEqual([true, true, false, false]);
});

it('takes a best time only from a clean first try, and passes over puzzles that it does not know', () => {
  const solves = {
    'daily-2026-12-21': solve(50),
    'daily-2026-12-14': solve(10, { hints: 1 }),
    'daily-2026-12-07': solve(20, { isRepeat: true }),
    'weekly-1': solve(1),
  };
  expect(recordsOf({ solves })({ n: 4, grade: 'gentle' })).toEqual({ solved: 3, bestMs: 50 });
});

it('leads on through the course, and back to what was skipped', () => {
  const ids = COURSE_PUZZLES.map(({ id }) => id);
  const solved = (some) => ({ solves: Object.fromEntries(some.map((id) => [id, solve(1)])) });
  expect(nextUnsolved(COURSE_PUZZLES, solved([ids[4]]), ids[4]).id).toBe(ids[5]);
  expect(nextUnsolved(COURSE_PUZZLES, solved(ids.slice(1)), ids.at(-1)).id).toBe(ids[0]);
  expect(nextUnsolved(COURSE_PUZZLES, solved(ids))).toBeNull();
});

it('lets only untouched attempts go, however many have been begun', () => {
  const attempts = range(200).map((at) => ({
    id: at,
    calls: at % 4 === 1 ? [{}] : [],
    marks: { mine: at % 4 === 2 ? [0] : [], safe: [] },
  }));
  expect(surplusAttempts({ attempts }).map(({ id }) => id)).toEqual(
    range(200).filter((at) => at >= 100 && at % 4 !== 1 && at % 4 !== 2),
  );
});
