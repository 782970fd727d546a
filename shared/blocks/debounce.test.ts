import { expect, it } from 'vitest';
import { Debouncer } from './debounce.ts';

it.each([
  ['hard-drop', 17, false],
  ['cw', 34, false],
  ['hard-drop', 80, true],
  ['left', 17, true],
])('takes %s again after %i ms open: %s', (action, gap, counts) => {
  const debouncer = new Debouncer();
  const changes = [
    [true, 0],
    [false, 50],
    [true, 50 + gap],
  ];
  expect(changes.map(([isDown, now]) => debouncer.accepts(action, isDown, now))).toEqual([
    true,
    true,
    counts,
  ]);
});
