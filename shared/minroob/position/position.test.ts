import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../values.ts';
import { dealPosition } from './position.ts';

it('deals the layouts that players have already shared seeds for', () => {
  const layouts = [dealPosition(4, 9, 'minroob', 1).mines, dealPosition(20, 3, 'مین‌روب', 2).mines];
  expect(layouts).toEqual([
    [1, 8, 14, 16, 21, 25, 32, 47, 55],
    [925, 3593, 4256],
  ]);
});

it('deals exactly the mines asked for', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), fc.string(), (n, choice, seed) => {
      const count = 1 + (choice % (n ** 3 - 1));
      const inside = dealPosition(n, count, seed, 1).mines.filter((mine) => mine >= 0 && mine < n ** 3);
      expect(new Set(inside).size).toBe(count);
    }),
  );
});

it('favours no cell, even over seeds that differ by one', () => {
  const hits = range(27).map(() => 0);
  for (const seed of range(5400)) for (const mine of dealPosition(3, 5, String(seed), 1).mines) hits[mine]++;
  expect(Math.min(...hits)).toBeGreaterThan(880);
  expect(Math.max(...hits)).toBeLessThan(1120);
});
