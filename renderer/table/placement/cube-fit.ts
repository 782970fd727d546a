import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import { handlePitch, railBreadth, smallestHandle } from './handles.ts';
import type { Room } from './layer-placement.ts';

// How large the cube's layers can be. They follow each other "along" the stage: to the right, or down if stacked.

/** A layer's slant, as steps across for each step along. The first that costs little is taken. */
const SLANTS = { beside: [0.52, 0.36, 0.2], stacked: [0.8, 0.6, 0.4, 0.2] };
const BEARABLE_LOSS = 0.9;
/** A cell's width across, in steps along, where there is room for it. */
const WIDEST = { beside: 1.3, stacked: 2.2 };
/** The most of the length that closed layers take. */
const CLOSED_SHARE = { beside: 0.24, stacked: 0.12 };
/** Layers side by side climb by this much of their length, room allowing, which shows that they stand in depth. */
const CLIMB = 0.1;
const LARGEST_CELL_REM = 5.2;
/** More layers are opened for as long as cells stay this wide. */
const COMFORTABLE_PX = { large: 28, compact: 20 };
/** Seeing every layer is worth somewhat smaller cells. */
const WHOLE_CUBE_SHARE = 0.85;
/** Below this, fewer than three layers are open. */
const SMALLEST_PX = 13;
export const LAYER_RIM_PX = 4;

export interface CubeFit {
  readonly isStacked: boolean;
  readonly openCount: number;
  /** A cell's step along, which is also its narrow way. */
  readonly step: number;
  readonly across: number;
  readonly slant: number;
  readonly gap: number;
  readonly closedPitch: number;
  readonly climb: number;
}

function fitWith(openCount: number, slant: number, box: BoxSize, room: Room, isStacked: boolean): CubeFit {
  const way = isStacked ? 'stacked' : 'beside';
  const [length, whole] = isStacked ? [room.height, room.width] : [room.width, room.height];
  const [cellsAlong, cellsAcross] = isStacked ? [box.rows, box.columns] : [box.columns, box.rows];
  const handle = smallestHandle(room);
  const closed = box.layers - openCount;
  const closedPitch = closed && Math.min(handlePitch(handle), (CLOSED_SHARE[way] * length) / closed);
  const gap = room.isCompact ? 3 * LAYER_RIM_PX : 1.9 * room.rem;
  const leastClimb = isStacked || room.isCompact ? 0 : 0.06 * whole;
  const breadth = whole - railBreadth(handle, room) - leastClimb - gap;
  const step = Math.max(
    Math.min(
      (length - closed * closedPitch - openCount * gap) / (openCount * cellsAlong),
      breadth / (Math.hypot(1, slant) * cellsAcross + slant * cellsAlong),
      LARGEST_CELL_REM * room.rem * (isStacked ? 0.6 : 1),
    ),
    1,
  );
  const across = Math.max(
    Math.min(WIDEST[way] * step, (breadth - slant * step * cellsAlong) / cellsAcross),
    1,
  );
  const spare = Math.max(breadth - across * cellsAcross - slant * step * cellsAlong, 0);
  const climb = isStacked ? 0 : Math.min(leastClimb + spare, CLIMB * length);
  return { isStacked, openCount, step, across, slant, gap, closedPitch, climb };
}

/** Opens as many layers as fit. It does not depend on which are open, or on how the cube is turned. */
export function fitCube(box: BoxSize, room: Room): CubeFit {
  const isStacked = room.height > 0.9 * room.width;
  const comfortable = COMFORTABLE_PX[room.isCompact ? 'compact' : 'large'];
  const fits = range(box.layers).map((closed) => {
    const slanted = SLANTS[isStacked ? 'stacked' : 'beside'].map((slant) =>
      fitWith(box.layers - closed, slant, box, room, isStacked),
    );
    const largest = (slanted.at(-1) as CubeFit).step;
    const enough = room.mostOpen ? largest : Math.min(BEARABLE_LOSS * largest, comfortable);
    return slanted.find(({ step }) => step >= enough) as CubeFit;
  });
  const leastStep = (count: number): number =>
    count <= 3 ? SMALLEST_PX : comfortable * (count === box.layers ? WHOLE_CUBE_SHARE : 1);
  const one = fits.at(-1) as CubeFit;
  // Closing a layer is of no use where the stage's breadth is what keeps the cells small.
  const { mostOpen = box.layers } = room;
  return (
    fits.find(
      ({ openCount, step }) => openCount <= mostOpen && step >= Math.min(leastStep(openCount), one.step),
    ) ?? one
  );
}
