import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { statusOf, zonesOf } from '#shared/minroob/clues/bookkeeping.ts';
import { analyse } from '#shared/minroob/odds/odds.ts';
import { unhurried } from '#shared/testing/layouts.ts';
import { range } from '#shared/values.ts';
import { comparisonOf } from '../../../table/state/pins.ts';
import type { Table } from '../../../table/state/table.ts';
import type { Chapter } from './steps.ts';
import { CHAPTERS, lessonTable, stepAt } from './steps.ts';

const TOOLS = { settings: { state: DEFAULT_SETTINGS } };

function playThrough(chapter: Chapter, look: (table: Table) => unknown) {
  const table = lessonTable(chapter, TOOLS, () => {});
  return chapter.steps.map((step) => {
    expect(stepAt(chapter, table)).toBe(step);
    const seen = look(table);
    for (const cell of step.targets) table.press(cell);
    return seen;
  });
}

it('shows on the board what its text says about counting and ruling out', () => {
  const [, count, certain, spent] = playThrough(CHAPTERS[0], ({ bookkeeping }) => bookkeeping);
  expect(statusOf(count, 13)).toMatchObject({ count: 3, possible: { length: 26 } });
  expect(statusOf(certain, 9)).toMatchObject({ count: 2, possible: [18, 21] });
  expect(statusOf(spent, 15)).toMatchObject({ count: 1, found: 1 });
  expect([24, 25, 26].map((cell) => spent.ruledOut[cell])).toEqual([true, true, false]);
});

it('needs the comparison that it teaches', () => {
  const [{ bookkeeping }, , { pins }] = playThrough(CHAPTERS[1], ({ bookkeeping, view }) => ({
    bookkeeping,
    pins: view.state.pins,
  }));
  const [first, second] = comparisonOf(bookkeeping, pins, null);
  expect([first.needs, second.needs]).toEqual([2, 1]);
  expect(Object.fromEntries(zonesOf([first, second]))).toMatchObject({
    A: [18],
    AB: { length: 2 },
  });
  const numbers = range(27).flatMap((cell) => statusOf(bookkeeping, cell) ?? []);
  expect(numbers.filter(({ needs, possible }) => needs === possible.length)).toEqual([]);
});

it('keeps the pins after a wrong try', () => {
  const table = lessonTable(CHAPTERS[1], TOOLS, () => {});
  for (const cell of [9, 15, 12]) table.press(cell);
  expect(stepAt(CHAPTERS[1], table).id).toBe('squeeze');
});

it('keeps its place when another number than the ringed one is pressed', () => {
  const [chapter, misses] = [CHAPTERS[1], []];
  const table = lessonTable(chapter, TOOLS, (step) => misses.push(step.id));
  const stepsAfter = [21, 9, 21, 9, 9, 15, 10].map((cell) => {
    table.press(cell);
    return stepAt(chapter, table).id;
  });
  expect(stepsAfter).toEqual(['pin', 'compare', 'compare', 'pin', 'compare', 'squeeze', 'squeeze']);
  expect(misses).toEqual(['pin', 'compare', 'squeeze']);
});

it.each([1, 12])('ends with a guess, in which cell %i of the small number is as good as any', (cell) => {
  const table = lessonTable(CHAPTERS[2], TOOLS, () => {});
  const { chances } = analyse(table.scene, unhurried()).value;
  expect(range(27).filter((each) => chances[each] > 0.3)).toEqual([1, 12]);
  expect(chances[cell]).toBeCloseTo(0.5);
  expect(statusOf(table.bookkeeping, 13)).toMatchObject({ count: 5, possible: { length: 21 } });
  const stepsAfter = [8, cell].map((each) => {
    table.press(each);
    return stepAt(CHAPTERS[2], table).id;
  });
  expect(stepsAfter).toEqual(['weigh', 'done']);
});
