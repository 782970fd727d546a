import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeWindow } from './window-bounds.ts';

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
const MONITOR = { x: -1920, y: 0, width: 1920, height: 1080 };
const ON_MONITOR = { x: -1500, y: 100, width: 1000, height: 700 };

it('leaves a window where it was', () =>
  expect(placeWindow(ON_MONITOR, [LAPTOP, MONITOR])).toEqual(ON_MONITOR));

it('centres a window whose display is gone', () => {
  expect(placeWindow(ON_MONITOR, [LAPTOP])).toEqual({ x: 220, y: 113, width: 1000, height: 700 });
});

it('always lands wholly on a display', () => {
  const part = fc.integer({ min: -5000, max: 5000 });
  fc.assert(
    fc.property(fc.record({ x: part, y: part, width: part, height: part }), (saved) => {
      const { x, y, width, height } = placeWindow(saved, [LAPTOP, MONITOR]);
      const area = x < 0 ? MONITOR : LAPTOP;
      expect([x >= area.x, y >= area.y, width >= 800, height >= 600]).not.toContain(false);
      expect([x + width <= area.x + area.width, y + height <= area.y + area.height]).not.toContain(false);
    }),
  );
});
