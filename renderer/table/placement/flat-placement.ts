import type { FlatViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import { handlePitch, railBreadth, smallestHandle, straightRail } from './handles.ts';
import type { Point, Room, StagePlacement } from './layer-placement.ts';
import { layersAround } from './layer-placement.ts';

const LARGEST_HANDLE_REM = { one: 9, three: 6 };
/** Wide enough for its row and column numbers. */
const RIM_REM = 1.05;
const GAP_REM = 0.4;
const THIN_RIM_PX = 4;
/** Smaller cells have no room for a number on the rim. */
const SMALLEST_NUMBERED_PX = 16;

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly side: number;
  readonly rim: number;
}

/** The grid that gives the largest cells. */
function bestGrid(count: number, choices: readonly number[], box: BoxSize, room: Room): Grid {
  const gap = GAP_REM * room.rem;
  const best = (rim: number): Grid =>
    choices
      .map((columns) => {
        const rows = Math.ceil(count / columns);
        const [wide, high] = [room.width / columns, room.height / rows].map((each) => each - gap - 2 * rim);
        return {
          columns,
          rows,
          rim,
          side: Math.max(Math.floor(Math.min(wide / box.columns, high / box.rows)), 1),
        };
      })
      .reduce((best, grid) => (grid.side > best.side ? grid : best));
  const numbered = best(Math.round(RIM_REM * room.rem));
  return room.isCompact || numbered.side < SMALLEST_NUMBERED_PX ? best(THIN_RIM_PX) : numbered;
}

/** Every other row runs backwards, so that each layer lies next to the one before it. */
function slotOf(at: number, columns: number): Point {
  const y = Math.floor(at / columns);
  return { x: y % 2 === 0 ? at % columns : columns - 1 - (at % columns), y };
}

function railOf(
  view: 'one' | 'three',
  count: number,
  room: Room,
): { size: number; isUpright: boolean; lanes: number } {
  const isWide = room.width > room.height;
  const isUpright = isWide === (view === 'one');
  const lanes = isUpright && count > 6 && count <= 10 && room.width > 1.45 * room.height ? 2 : 1;
  const [length, breadth] = isUpright ? [room.height, room.width] : [room.width, room.height];
  const fitted = length / Math.ceil(count / lanes) - handlePitch(0);
  const largest = Math.min(LARGEST_HANDLE_REM[view] * room.rem, 0.15 * breadth);
  return { size: Math.floor(Math.max(Math.min(fitted, largest), smallestHandle(room))), isUpright, lanes };
}

/** One, three or all layers, face on. */
export function flatPlacement(view: FlatViewId, box: BoxSize, room: Room, viewed: number): StagePlacement {
  const count = { one: 1, three: Math.min(3, box.layers), all: box.layers }[view];
  const rail = view !== 'all' && room.hasHandles ? railOf(view, box.layers, room) : null;
  const taken = rail ? rail.lanes * railBreadth(rail.size, room) : 0;
  const [left, top] = rail?.isUpright ? [taken, 0] : [0, taken];
  const free = { ...room, width: room.width - left, height: room.height - top };
  const choices = view === 'all' ? range(count).map((fewer) => count - fewer) : [count, 1];
  const { columns, rows, side, rim } = bestGrid(count, choices, box, free);
  const edge = rim + (GAP_REM * room.rem) / 2;
  const [wide, high] = [box.columns * side + 2 * edge, box.rows * side + 2 * edge];
  const margin = { x: (free.width - columns * wide) / 2, y: (free.height - rows * high) / 2 };
  const placements = layersAround(viewed, count, box.layers).map((layer, at) => {
    const { x, y } = slotOf(at, columns);
    const origin = {
      x: Math.round(left + margin.x + x * wide + edge),
      y: Math.round(top + margin.y + y * high + edge),
    };
    return { layer, isOpen: true, origin, column: { x: side, y: 0 }, row: { x: 0, y: side } };
  });
  const across = view === 'three' && columns > 1 ? box.layers : columns;
  const offset = Math.round(rail?.isUpright ? margin.x : margin.y);
  return {
    placements,
    side,
    rim,
    signRoom: { narrow: side, wide: side },
    slots: count > 1 ? range(box.layers).map((layer) => slotOf(layer, across)) : null,
    handles: rail && straightRail({ ...rail, count: box.layers, offset }, room),
    isNamed: count > 1,
    bottom: room.height - margin.y,
  };
}
