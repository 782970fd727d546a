import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { FIRST_ANGLE } from './cube-placement.ts';
import { narrowWidth, pointOn } from './layer-placement.ts';
import { layerBeside, stagePlacement } from './stage-placement.ts';

const LAPTOP = { width: 1252, height: 540, rem: 14, isCompact: false, hasHandles: true };
const PHONE = { width: 378, height: 565, rem: 13, isCompact: true, hasHandles: true };

const side = fc.integer({ min: 2, max: 20 });
const part = fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10);
const anyStage = fc.record({
  view: fc.constantFrom(...LAYER_VIEWS),
  box: fc.record({ layers: side, rows: side, columns: side }),
  room: fc.record({
    width: fc.integer({ min: 340, max: 3000 }),
    height: fc.integer({ min: 260, max: 1800 }),
    rem: fc.constant(13),
    isCompact: fc.boolean(),
    hasHandles: fc.constant(true),
  }),
  viewed: fc.nat(19),
  angle: fc.record({ turn: part, tilt: part }),
});

function boundsOf(placement, { rows, columns }) {
  const corners = [0, rows].flatMap((row) => [0, columns].map((column) => pointOn(placement, row, column)));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function openCells(n, room) {
  const { placements } = stagePlacement('cube', cubeShape(n), room, n >> 1, FIRST_ANGLE);
  return placements.filter(({ isOpen }) => isOpen).map(narrowWidth);
}

it('hides no cell and keeps the viewed layer open, in any view, box, room and angle', () => {
  fc.assert(
    fc.property(anyStage, ({ view, box, room, viewed, angle }) => {
      const { placements } = stagePlacement(view, box, room, viewed % box.layers, angle);
      expect(placements.find(({ layer }) => layer === viewed % box.layers).isOpen).toBe(true);
      const all = placements.map((placement) => boundsOf(placement, box));
      for (const [at, a] of all.entries()) {
        expect(Math.min(a.left, a.top, room.width - a.right, room.height - a.bottom)).toBeGreaterThanOrEqual(
          0,
        );
        const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(all.slice(0, at).filter(meets)).toEqual([]);
      }
    }),
  );
});

it('gives each layer a handle that a finger can hit, clear of the others', () => {
  fc.assert(
    fc.property(anyStage, ({ view, box, room, viewed, angle }) => {
      fc.pre(view !== 'all');
      const { size, corners } = stagePlacement(view, box, room, viewed % box.layers, angle).handles;
      expect(size).toBeGreaterThanOrEqual(40);
      expect(corners).toHaveLength(box.layers);
      for (const [at, a] of corners.entries())
        for (const b of corners.slice(0, at))
          expect(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))).toBeGreaterThanOrEqual(size);
    }),
  );
});

it('opens all of a small cube, and at least three layers of a large one', () => {
  expect(openCells(5, LAPTOP).map((width) => width >= 36)).toEqual(Array(5).fill(true));
  expect(openCells(5, PHONE).map((width) => width >= 20)).toEqual(Array(5).fill(true));
  expect(openCells(9, LAPTOP).filter((width) => width >= 28).length).toBeGreaterThanOrEqual(3);
});

it('keeps neighbouring layers next to each other when all are flat', () => {
  fc.assert(
    fc.property(anyStage, ({ box, room }) => {
      const stage = stagePlacement('all', box, room, 0, FIRST_ANGLE);
      for (let layer = 1; layer < box.layers; layer++) {
        const beside = [
          [0, 1],
          [0, -1],
          [1, 0],
        ].map((arrow) => layerBeside(stage, layer - 1, arrow));
        expect(beside).toContain(layer);
      }
    }),
  );
});

it('makes cells no smaller for a pinch, and larger wherever closing a layer can', () => {
  fc.assert(
    fc.property(anyStage, ({ view, box, room }) => {
      const [plain, pinched, most] = [1, 1.5, 100].map(
        (pinch) => stagePlacement(view, box, room, 0, FIRST_ANGLE, { page: 1, pinch }).signRoom.narrow,
      );
      expect(pinched).toBeGreaterThanOrEqual(Math.min(1.3 * plain, most));
    }),
  );
});

it('keeps a cell’s size in the page’s pixels when the page is zoomed in, which makes it larger on the screen', () => {
  const zoomed = { ...LAPTOP, width: LAPTOP.width / 1.5, height: LAPTOP.height / 1.5 };
  const [before, after] = [
    stagePlacement('cube', cubeShape(5), LAPTOP, 2, FIRST_ANGLE),
    stagePlacement('cube', cubeShape(5), zoomed, 2, FIRST_ANGLE, { page: 1.5, pinch: 1 }),
  ].map(({ signRoom }) => signRoom.narrow);
  expect(after * 1.5).toBeGreaterThan(before * 1.2);
});
