import { expect, it } from 'vitest';
import { isDay, localDay, monthAround, streaksOf, weekdayOf } from './days.ts';

it('takes the day from the local clock, at either end of it', () => {
  expect([new Date(2026, 2, 29, 0, 0), new Date(2026, 2, 29, 23, 59)].map(localDay)).toEqual([
    '2026-03-29',
    '2026-03-29',
  ]);
  expect(['2028-02-29', '2026-02-29', '2026-1-1'].map(isDay)).toEqual([true, false, false]);
});

it('starts the week gently and ends it hard', () => {
  expect(['2026-12-21', '2026-12-27'].map((day) => weekdayOf(day))).toEqual([0, 6]);
});

it('lays out a month in the calendar of the language', () => {
  const ends = (locale) => [0, -1].map((at) => monthAround('2026-12-25', locale).at(at));
  expect(ends('en')).toEqual(['2026-12-01', '2026-12-31']);
  expect(ends('fa')).toEqual(['2026-12-22', '2027-01-20']);
});

it.each([
  ['2027-01-01', 3],
  ['2027-01-02', 3],
  ['2027-01-03', 0],
  ['2026-12-31', 3],
  ['2026-12-29', 3],
  ['2026-12-10', 0],
])('counts the streak on %s as %i', (today, current) => {
  const solved = new Set([
    '2026-12-31',
    '2026-12-30',
    '2027-01-01',
    '2026-11-01',
    '2026-11-02',
    '2026-11-03',
    '2026-11-04',
  ]);
  expect(streaksOf(solved, today)).toEqual({ current, longest: 4 });
});
