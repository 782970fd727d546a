import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellCount } from '../../minroob/geometry/shape.ts';
import { voxFile } from '../../testing/vox.ts';
import { range } from '../../values.ts';
import { readFigure } from './figure-file.ts';

/** A post two high, with an arm along x and a foot along y. */
const POST = [
  [10, 20, 30, 1],
  [10, 20, 31, 2],
  [11, 20, 31, 2],
  [12, 20, 31, 2],
  [10, 21, 30, 1],
];
const box = (width, depth, height, isIn = () => true) =>
  range(width).flatMap((x) =>
    range(depth).flatMap((y) => range(height).flatMap((z) => (isIn(x, y, z) ? [[x, y, z, 1]] : []))),
  );

it.each([150, 200])('opens version %i upright, cropped and in its colours', (version) => {
  const file = voxFile([POST], {
    version,
    palette: [
      [255, 0, 0],
      [0, 128, 255],
    ],
  });
  expect(readFigure(file).value.choices).toEqual([
    {
      figure: {
        title: '',
        shape: { layers: 2, rows: 2, columns: 3, holes: [], faceCounters: [] },
        mines: [0, 1, 2, 3, 9],
        colours: ['#0080ff', '#0080ff', '#0080ff', '#ff0000', '#ff0000'],
      },
    },
  ]);
});

it('has the usual palette for a file without one', () => {
  const row = [1, 2, 7, 37, 215, 216, 226, 255].map((colour, x) => [x + (x > 0), 0, 0, colour]);
  expect(readFigure(voxFile([row])).value.choices[0].figure.colours.join(' ')).toBe(
    '#ffffff #ffffcc #ffccff #ccffff #000033 #ee0000 #00ee00 #111111',
  );
});

it('offers each model that has voxels, and shrinks a large one with its thin parts', () => {
  const table = box(36, 36, 20, (x, y, z) => z > 15 || (x % 33 < 3 && y % 33 < 3));
  const [first, second] = readFigure(voxFile([[], POST, table])).value.choices;
  expect([first.shrunkFrom, second.shrunkFrom]).toEqual([undefined, { layers: 36, rows: 20, columns: 36 }]);
  expect([second.figure.shape, second.figure.mines.length]).toMatchObject([
    { layers: 9, rows: 5, columns: 9 },
    81 + 4 * 4,
  ]);
});

it('puts safe cells around a plain block', () => {
  expect(readFigure(voxFile([box(2, 2, 2)])).value.choices[0].figure.shape).toMatchObject({
    layers: 4,
    rows: 3,
    columns: 4,
  });
});

it('says that a file is empty, or cut wherever it is cut', () => {
  expect(readFigure(voxFile([[]])).problem.code).toBe('voxEmpty');
  const file = voxFile([POST]);
  const codes = range(file.length - 4).map((length) => readFigure(file.subarray(0, length + 4)).problem.code);
  expect(new Set(codes)).toEqual(new Set(['voxCut']));
});

it('gives a figure that fits or a cause, whatever is damaged', () => {
  const file = voxFile([POST, box(12, 3, 2, (x) => x !== 5)], { version: 200 });
  const damage = fc.array(
    fc.tuple(fc.integer({ min: 8, max: file.length - 1 }), fc.constantFrom(0, 1, 9, 127, 128, 255)),
    { minLength: 1 },
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(damage, (changes) => {
      const read = readFigure(
        changes.reduce((bytes, [at, value]) => bytes.with(at, value), new Uint8Array(file)),
      );
      outcomes.add(read.problem?.code);
      for (const {
        figure: { shape, mines, colours },
      } of read.value?.choices ?? []) {
        expect(Math.max(shape.layers, shape.rows, shape.columns)).toBeLessThanOrEqual(9);
        expect([mines.length > 0, mines.length < cellCount(shape), mines.at(-1) < cellCount(shape)]).toEqual([
          true,
          true,
          true,
        ]);
        expect(colours.join('')).toMatch(new RegExp(`^(#[0-9a-f]{6}){${mines.length}}$`));
      }
    }),
    { numRuns: 1500 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'voxCut', 'voxDamaged']));
});
