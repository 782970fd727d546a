import { expect, it } from 'vitest';
import { Stopwatch } from './stopwatch.ts';

it('counts only while it runs, and not through a sleep', () => {
  let now = 0;
  const stopwatch = new Stopwatch(100, () => now);
  const after = (ms) => {
    now += ms;
    return stopwatch.read();
  };
  expect(after(500)).toBe(100);
  stopwatch.setRunning(true);
  expect([after(1000), after(3_600_000)]).toEqual([1100, 6100]);
  stopwatch.setRunning(false);
  expect(after(1000)).toBe(6100);
});
