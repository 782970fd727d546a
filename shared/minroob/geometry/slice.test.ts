import { expect, it } from 'vitest';
import { range } from '../../values.ts';
import { neighbourTable, placeOf } from './shape.ts';
import { AXES, shownPlace, sliceCube } from './slice.ts';

it.each(AXES)('slicing by %s shows every cell once, and neighbours side by side', (axis) => {
  const n = 4;
  const shown = sliceCube(n, axis).flat();
  expect(shown.toSorted((a, b) => a - b)).toEqual(range(n ** 3));
  shown.forEach((cell, at) => {
    expect(shownPlace(n, axis, cell)).toEqual(placeOf(n, at));
    expect(placeOf(n, cell)[axis]).toBe(placeOf(n, at).layer);
    expect(new Set(neighbourTable(n)[at].map((other) => shown[other]))).toEqual(
      new Set(neighbourTable(n)[cell]),
    );
  });
});
