import { expect, it } from 'vitest';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { overlaysOf } from './overlays.ts';

const BOX = { ...cubeShape(3), columns: 4 };
const haloAt = (shape, axis, cell) =>
  overlaysOf(shape, axis, [{ cell, kind: 'halo' }]).map((layer) =>
    layer.map(({ top, left, bottom, right }) => `${top}${left}-${bottom}${right}`).join(' '),
  );

it('lights a block as one rectangle a layer, in a box that is sliced either way', () => {
  expect(haloAt(BOX, 'layer', 3)).toEqual(['02-24', '02-24', '']);
  expect(haloAt(BOX, 'column', 3)).toEqual(['', '', '00-22', '00-22']);
});

it('lights only what a six-neighbour number counts', () => {
  expect(haloAt({ ...BOX, faceCounters: [0] }, 'layer', 0)).toEqual(['00-11 01-12 10-21', '00-11', '']);
});
