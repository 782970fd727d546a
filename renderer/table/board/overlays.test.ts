import { expect, it } from 'vitest';
import { cellsLitWith } from '#shared/minroob/clues/clues.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { overlaysOf } from './overlays.ts';

const BOX = { ...cubeShape(3), columns: 4 };
const haloAt = (shape, axis, cell, face = 1) =>
  overlaysOf(shape, axis, [
    { target: cell, kind: 'halo', around: cellsLitWith({ shape, cells: { [cell]: face } }, cell) },
  ]).map((layer) => layer.map(({ top, left, bottom, right }) => `${top}${left}-${bottom}${right}`).join(' '));

it('lights a block as one rectangle a layer, in a box that is sliced either way', () => {
  expect(haloAt(BOX, 'layer', 3)).toEqual(['02-24', '02-24', '']);
  expect(haloAt(BOX, 'column', 3)).toEqual(['', '', '00-22', '00-22']);
});

it('lights only what a six-neighbour number counts', () => {
  expect(haloAt({ ...BOX, faceCounters: [0] }, 'layer', 0)).toEqual(['00-11 01-12 10-21', '00-11', '']);
});

it('does not give away that an unopened cell is a six-neighbour number', () => {
  expect(haloAt({ ...BOX, faceCounters: [0] }, 'layer', 0, null)).toEqual(haloAt(BOX, 'layer', 0, null));
});
