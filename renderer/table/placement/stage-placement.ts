import type { LayerViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Angle } from './cube-placement.ts';
import { cubePlacement } from './cube-placement.ts';
import { flatPlacement } from './flat-placement.ts';
import type { Room, StagePlacement } from './layer-placement.ts';

export function stagePlacement(
  view: LayerViewId,
  box: BoxSize,
  room: Room,
  viewed: number,
  angle: Angle,
): StagePlacement {
  return view === 'cube' ? cubePlacement(box, room, viewed, angle) : flatPlacement(view, box, room, viewed);
}

/** The layer that stands next to `layer` in an arrow's direction; null if none does. */
export function layerBeside(
  { slots }: StagePlacement,
  layer: number,
  [down, across]: readonly [number, number],
): number | null {
  const isThere = (other: number): boolean =>
    slots?.[other]?.x === (slots?.[layer].x ?? 0) + across && slots[other].y === slots[layer].y + down;
  return [layer - 1, layer + 1].find(isThere) ?? null;
}

/** The layers stand one above the other. */
export function isStacked({ slots }: StagePlacement): boolean {
  return slots?.every(({ x }) => x === 0) ?? false;
}
