import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { clamp, range } from '#shared/values.ts';
import type { CubeFit } from './cube-fit.ts';
import { fitCube, LAYER_RIM_PX } from './cube-fit.ts';
import { handlePitch, railBreadth, smallestHandle, spreadOut, straightRail } from './handles.ts';
import type { Handles, LayerPlacement, Point, Room, StagePlacement } from './layer-placement.ts';
import { layersAround, narrowWidth } from './layer-placement.ts';

/** How the cube is turned, each part from -1 to 1. No angle hides a cell, or needs more room than the first. */
export interface Angle {
  /** From nearly edge on to face on. */
  readonly turn: number;
  /** From which side it is seen. */
  readonly tilt: number;
}

export const FIRST_ANGLE: Angle = { turn: 0, tilt: 0.9 };
const DRAG_PX = 140;
/** What the furthest turns take from a layer's width, and from its slant. */
const NARROWING = 0.3;
const FLATTENING = 0.6;
/** The viewed layer's column numbers stand in it. */
const HANDLE_GAP_PX = 22;

export function draggedAngle({ turn, tilt }: Angle, { x, y }: Point, isStacked: boolean): Angle {
  const [along, across] = isStacked ? [y, x] : [x, y];
  return { turn: clamp(turn + along / DRAG_PX, -1, 1), tilt: clamp(tilt + across / DRAG_PX, -1, 1) };
}

/** A layer as it would stand if the layers were side by side. */
interface Span {
  readonly middle: number;
  readonly width: number;
  /** Of the middle of its first edge. */
  readonly top: number;
}

function spansOf(
  fit: CubeFit,
  open: readonly number[],
  layers: number,
  length: number,
  openWidth: number,
): Omit<Span, 'top'>[] {
  const pitches = range(layers).map((layer) =>
    open.includes(layer) ? openWidth + fit.gap : fit.closedPitch,
  );
  let start = (length - pitches.reduce((sum, pitch) => sum + pitch)) / 2;
  return pitches.map((pitch, layer) => {
    start += pitch;
    return { middle: start - pitch / 2, width: open.includes(layer) ? openWidth : 0.6 * pitch };
  });
}

/** The cube pulled apart into its layers, with the first in front or on top. */
export function cubePlacement(
  box: BoxSize,
  room: Room,
  viewed: number,
  { turn, tilt }: Angle,
): StagePlacement {
  const fit = fitCube(box, room);
  const { isStacked, step, across, climb } = fit;
  const [length, breadth] = isStacked ? [room.height, room.width] : [room.width, room.height];
  const [cellsAlong, cellsAcross] = isStacked ? [box.rows, box.columns] : [box.columns, box.rows];
  const point = (along: number, over: number): Point =>
    isStacked ? { x: over, y: along } : { x: along, y: over };
  const open = layersAround(viewed, fit.openCount, box.layers);
  const size = smallestHandle(room);
  const rail = railBreadth(size, room);

  const mostRise = fit.slant * step * cellsAlong;
  const lean = tilt * (1 - FLATTENING * Math.max(turn, 0));
  const rise = mostRise * lean * (isStacked ? -1 : 1);
  const extent = across * cellsAcross + mostRise + climb + fit.gap;
  const margin = Math.max(breadth - rail - extent, 0) / 2;
  const spans = spansOf(fit, open, box.layers, length, step * cellsAlong).map(
    ({ middle, width }): Span => ({
      middle,
      width: width * (1 + NARROWING * Math.min(turn, 0)),
      top: margin + rail + (fit.gap + mostRise + climb) / 2 - lean * climb * (middle / length - 0.5),
    }),
  );
  const placements = spans.map(({ middle, width, top }, layer): LayerPlacement => {
    const [slanted, straight] = [point(width / cellsAlong, rise / cellsAlong), point(0, across)];
    const [column, row] = isStacked ? [straight, slanted] : [slanted, straight];
    return {
      layer,
      isOpen: open.includes(layer),
      origin: point(middle - width / 2, top - rise / 2),
      column,
      row,
    };
  });

  const pitch = handlePitch(size);
  const places = spreadOut(
    spans.map(({ middle }) => middle),
    pitch,
    length,
  );
  const fitsAlong = box.layers * pitch <= length;
  const isBeside =
    fitsAlong &&
    open.every((layer) => Math.abs(places[layer] - spans[layer].middle) < spans[layer].width / 2);

  function handles(): Handles {
    if (!fitsAlong)
      return straightRail({ count: box.layers, size, isUpright: isStacked, offset: margin }, room);
    const corners = spans.map(({ width, top }, layer) => {
      // Beside its own layer, unless it stands near a closed one, whose steep edge it must clear.
      const reach = open.length === box.layers ? Math.min(size / width, 1) : 1;
      const over = top - (Math.abs(rise) * reach) / 2 - rail - (room.isCompact ? 0 : HANDLE_GAP_PX);
      return point(places[layer] - size / 2, Math.max(over, 0));
    });
    return {
      frame: { x: 0, y: 0, width: room.width, height: room.height },
      size,
      isUpright: isStacked,
      corners,
    };
  }

  const firstSteps = {
    column: { x: step, y: fit.slant * step * FIRST_ANGLE.tilt },
    row: { x: 0, y: across },
  };
  return {
    placements,
    side: Math.ceil(Math.max(step, across)),
    rim: LAYER_RIM_PX,
    signRoom: { narrow: Math.floor(narrowWidth(firstSteps)), wide: isStacked ? across : step },
    slots: range(box.layers).map((layer) => point(layer, 0)),
    handles: room.hasHandles ? handles() : null,
    isNamed: !room.hasHandles || !isBeside,
    bottom: isStacked ? room.height : breadth - margin,
  };
}
