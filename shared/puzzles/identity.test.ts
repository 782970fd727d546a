import { expect, it } from 'vitest';
import { dailyPuzzles, identify, seedOf } from './identity.ts';
import { solvedDays } from './progress.ts';

it('gives a day four puzzles, and any of them keeps the streak', () => {
  const four = dailyPuzzles('2027-02-03');
  expect(four.map(seedOf)).toEqual(['2027-02-03', '2027-02-03-gentle', '2027-02-03', '2027-02-03-fiendish']);
  expect(four.map(({ id }) => identify(id))).toEqual(four);
  expect([...solvedDays({ solves: { [four[0].id]: {} } })]).toEqual(['2027-02-03']);
});
