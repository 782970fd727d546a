import type { LayerViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Angle } from './cube-layout.ts';
import { cubeLayout } from './cube-layout.ts';
import { flatLayout } from './flat-layout.ts';
import type { Room, StageLayout } from './plates.ts';

export function stageLayout(
  view: LayerViewId,
  box: BoxSize,
  room: Room,
  viewed: number,
  angle: Angle,
): StageLayout {
  return view === 'cube' ? cubeLayout(box, room, viewed, angle) : flatLayout(view, box, room, viewed);
}

/** The layer that stands next to `layer` in an arrow's direction; null if none does. */
export function layerBeside(
  { slots }: StageLayout,
  layer: number,
  [down, across]: readonly [number, number],
): number | null {
  const isThere = (other: number): boolean =>
    slots?.[other]?.x === (slots?.[layer].x ?? 0) + across && slots[other].y === slots[layer].y + down;
  return [layer - 1, layer + 1].find(isThere) ?? null;
}

/** The layers stand one above the other. */
export function isStacked({ slots }: StageLayout): boolean {
  return slots?.every(({ x }) => x === 0) ?? false;
}
