import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { withAttempt } from './attempt.ts';
import { COURSE_PUZZLES } from './identity.ts';
import { nextInCourse, recordsOf } from './progress.ts';
import { withSolve } from './solves.ts';

const solve = (ms, more = {}) => ({ ms, mistakes: 0, hints: 0, isRepeat: false, ...more });

it('keeps the first solve, unless a clean one betters it', () => {
  const first = withSolve({ solves: {} }, 'a', solve(9, { hints: 1 }));
  expect(withSolve(first, 'a', solve(1, { mistakes: 1 }))).toEqual(first);
  const clean = withSolve(first, 'a', solve(5));
  expect(withSolve(clean, 'a', solve(1)).solves.a).toEqual(solve(5));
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
  expect(nextInCourse(solved([ids[4]]), ids[4]).id).toBe(ids[5]);
  expect(nextInCourse(solved(ids.slice(1)), ids.at(-1)).id).toBe(ids[0]);
  expect(nextInCourse(solved(ids))).toBeNull();
});

it('lets unplayed attempts go before one with calls', () => {
  const kept = range(200).reduce(
    (sofar, at) => withAttempt(sofar, { id: `${at}`, calls: at === 0 ? [{}] : [] }),
    { attempts: [] },
  );
  expect(kept.attempts).toHaveLength(50);
  expect([kept.attempts[0].id, kept.attempts.at(-1).id]).toEqual(['199', '0']);
});
