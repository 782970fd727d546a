import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { shapeOf } from './shapes.ts';
import { TileMap } from './tile-map.ts';

it('after any edits equals a map worked out whole, and reports just the cells that changed', () => {
  const edits = fc.array(fc.tuple(fc.nat(19), fc.boolean()), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(edits, fc.boolean(), (edits, isBorderFilled) => {
      const plain = { width: 5, height: 4, isBorderFilled, filled: range(20).map(() => false) };
      const map = new TileMap(plain);
      for (const [cell, isFilled] of edits) {
        const before = map.shapes.slice();
        const changed = map.set(cell, isFilled);
        plain.filled[cell] = isFilled;
        expect(map.shapes).toEqual(new TileMap(plain).shapes);
        expect(changed).toEqual(range(20).filter((other) => before[other] !== map.shapes[other]));
      }
    }),
  );
});

it('works out no cell beyond the eight neighbours', () => {
  const map = new TileMap({ width: 5, height: 5, isBorderFilled: false, filled: range(25).map(() => true) });
  map.shapes.fill(99);
  map.set(12, false);
  expect(range(25).filter((cell) => map.shapes[cell] !== 99)).toEqual([6, 7, 8, 11, 12, 13, 16, 17, 18]);
});

it('can count the border as filled', () => {
  const lone = (isBorderFilled: boolean) =>
    new TileMap({ width: 1, height: 1, isBorderFilled, filled: [true] }).shapes[0];
  expect([lone(false), lone(true)]).toEqual([shapeOf(0), shapeOf(255)]);
});
