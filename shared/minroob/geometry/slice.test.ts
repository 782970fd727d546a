import { expect, it } from 'vitest';
import { range } from '../../values.ts';
import { neighboursOf } from './neighbours.ts';
import { cubeShape, placeOf } from './shape.ts';
import { AXES, shownPlace, shownSize, slicesOf } from './slice.ts';

const BOX = { ...cubeShape(3), rows: 4, columns: 5 };

it.each(AXES)('slicing by %s shows every cell once, and neighbours side by side', (axis) => {
  const shown = slicesOf(BOX, axis).flat();
  const turned = { ...BOX, ...shownSize(BOX, axis) };
  expect(shown.toSorted((a, b) => a - b)).toEqual(range(60));
  shown.forEach((cell, at) => {
    expect(shownPlace(BOX, axis, cell)).toEqual(placeOf(turned, at));
    expect(placeOf(BOX, cell)[axis]).toBe(placeOf(turned, at).layer);
    expect(new Set(neighboursOf(turned).counted[at].map((other) => shown[other]))).toEqual(
      new Set(neighboursOf(BOX).counted[cell]),
    );
  });
});

it('counts no hole, and only the faces around a cell that says so', () => {
  const { counted, countedBy } = neighboursOf({ ...cubeShape(3), holes: [4], faceCounters: [13] });
  expect([counted[13], counted[4], counted[0]]).toEqual([[10, 12, 14, 16, 22], [], [1, 3, 9, 10, 12, 13]]);
  expect(countedBy[0]).toEqual([1, 3, 9, 10, 12]);
});
