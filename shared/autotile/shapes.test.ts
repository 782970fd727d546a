import { expect, it } from 'vitest';
import { range } from '../values.ts';
import { AROUND, maskOf, neighbourhoodOf, OUTLINES } from './masks.ts';
import { CORNERS, SHAPES, shapeOf } from './shapes.ts';

/** Five tiles whose coast lies one pixel in from each empty neighbour. */
const DRAWN = {
  centre: ['####', '####', '####', '####'],
  edge: ['####', '####', '####', '....'],
  'outer-corner': ['.###', '.###', '.###', '....'],
  'inner-corner': ['####', '####', '####', '.###'],
  isolated: ['....', '.##.', '.##.', '....'],
};

const picture = (pixel: (x: number, y: number) => string) =>
  range(4).map((y) =>
    range(4)
      .map((x) => pixel(x, y))
      .join(''),
  );
const turned = (rows: string[], turns: number): string[] =>
  turns === 0
    ? rows
    : turned(
        picture((x, y) => rows[3 - x][y]),
        turns - 1,
      );

function assembled(neighbourhood: number) {
  const { quarters } = SHAPES[shapeOf(neighbourhood)];
  return picture((x, y) => {
    const { tile, turns } =
      quarters[CORNERS.findIndex((corner) => corner.x === x >> 1 && corner.y === y >> 1)];
    return turned(DRAWN[tile], turns)[y][x];
  });
}

it('draws all 256 neighbourhoods as the points that no empty neighbour comes near', () => {
  for (const neighbourhood of range(256)) {
    const empties = AROUND.filter((_, bit) => !(neighbourhood & (1 << bit)));
    const gap = (pixel: number, step: number) => Math.max(4 * step - pixel, pixel - (4 * step + 3), 0);
    const isSea = (x: number, y: number) => empties.some(([dx, dy]) => gap(x, dx) <= 1 && gap(y, dy) <= 1);
    expect(assembled(neighbourhood)).toEqual(picture((x, y) => (isSea(x, y) ? '.' : '#')));
  }
});

it('has exactly 47 shapes, all different', () => {
  expect(SHAPES).toHaveLength(47);
  expect(new Set(range(256).map((neighbourhood) => assembled(neighbourhood).join())).size).toBe(47);
});

it('joins any two adjacent cells without a seam', () => {
  for (const surroundings of range(2 ** 12)) {
    const isFilled = (along: number, across: number) =>
      (across === 1 && (along === 1 || along === 2)) || (surroundings & (1 << (across * 4 + along))) !== 0;
    const [west, east] = [1, 2].map((x) => assembled(neighbourhoodOf((dx, dy) => isFilled(x + dx, 1 + dy))));
    const [north, south] = [1, 2].map((y) =>
      assembled(neighbourhoodOf((dx, dy) => isFilled(y + dy, 1 + dx))),
    );
    expect(west.map((row) => row[3]).join('')).toBe(east.map((row) => row[0]).join(''));
    expect(north[3]).toBe(south[0]);
  }
});

it('has a row for each mask that, turned as it says, is joined on just those sides', () => {
  const unturned = { isolated: 0, 'end-cap': 1, 'outer-corner': 3, corridor: 5, edge: 11, centre: 15 };
  const masks = OUTLINES.map(
    ({ kind, turns }) => ((unturned[kind] << turns) | (unturned[kind] >> (4 - turns))) & 15,
  );
  expect(masks).toEqual(range(16));
  expect(maskOf(neighbourhoodOf((dx, dy) => dx === 1 || dy === -1))).toBe(3);
});
