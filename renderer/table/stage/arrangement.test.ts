import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { gridOf, isSideDocked, shownLayers, suitedView } from './arrangement.ts';

const [LAPTOP, SMALL, PHONE] = [
  { width: 1252, height: 684, rem: 14 },
  { width: 774, height: 490, rem: 13 },
  { width: 348, height: 460, rem: 13 },
];

it('shows the viewed layer between its neighbours, and three layers even at the ends', () => {
  expect([0, 1, 3, 4].map((layer) => shownLayers('three', 5, layer).join(''))).toEqual([
    '012',
    '012',
    '234',
    '234',
  ]);
  expect([shownLayers('three', 2, 1), shownLayers('one', 5, 3), shownLayers('all', 4, 3)]).toEqual([
    [0, 1],
    [3],
    [0, 1, 2, 3],
  ]);
});

it('has room for every board, and keeps three in line', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 20 }),
      fc.integer({ min: 200, max: 3000 }),
      fc.integer({ min: 200, max: 2000 }),
      (n, width, height) => {
        const [all, three] = (['all', 'three'] as const).map((view) =>
          gridOf(view, cubeShape(n), { width, height, rem: 14 }),
        );
        expect(all.columns * all.rows).toBeGreaterThanOrEqual(n);
        expect(Math.min(three.columns, three.rows)).toBe(1);
      },
    ),
  );
});

it('uses the whole height of a phone’s stage when the bar stands beside the boards', () => {
  const columns = (n, width, height) =>
    gridOf('all', cubeShape(n), { width, height, rem: 13, isCompact: true }).columns;
  expect([columns(4, 348, 200), columns(4, 348, 340), columns(5, 348, 150)]).toEqual([2, 2, 3]);
});

it('docks the side panel only when the boards gain from it', () => {
  expect([
    isSideDocked('three', cubeShape(9), LAPTOP),
    isSideDocked('three', cubeShape(3), LAPTOP),
    isSideDocked('all', cubeShape(5), LAPTOP),
  ]).toEqual([true, false, false]);
});

it('suggests three layers only where their cells are large enough', () => {
  expect([
    suitedView(cubeShape(9), LAPTOP),
    suitedView(cubeShape(9), SMALL),
    suitedView(cubeShape(5), SMALL),
    suitedView(cubeShape(4), PHONE),
  ]).toEqual(['three', 'one', 'three', 'one']);
});
