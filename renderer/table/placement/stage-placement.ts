import type { LayerViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import type { Angle } from './cube-placement.ts';
import { cubePlacement } from './cube-placement.ts';
import { flatPlacement } from './flat-placement.ts';
import type { Room, StagePlacement } from './layer-placement.ts';

export interface Zoom {
  /** The whole page's, which has made the room that much smaller. */
  readonly page: number;
  readonly pinch: number;
}

/** Somewhat smaller cells than were asked for are worth another open layer. */
const NEAR_ENOUGH = 0.9;

/** Zooming in makes the cells larger, and opens fewer layers if it must. */
export function stagePlacement(
  view: LayerViewId,
  box: BoxSize,
  room: Room,
  viewed: number,
  angle: Angle,
  { page, pinch }: Zoom = { page: 1, pinch: 1 },
): StagePlacement {
  const place = (within: Room, mostOpen?: number): StagePlacement =>
    view === 'cube'
      ? cubePlacement(box, { ...within, mostOpen }, viewed, angle)
      : flatPlacement(
          !mostOpen || mostOpen === box.layers ? view : mostOpen >= 3 && view !== 'one' ? 'three' : 'one',
          box,
          within,
          viewed,
        );
  if (page * pinch <= 1) return place(room);
  const unzoomed = {
    ...room,
    width: room.width * page,
    height: room.height * page,
    isCompact: room.isCompact && page <= 1,
  };
  const choices = [place(room), ...range(box.layers).map((closed) => place(room, box.layers - closed))];
  const wanted = Math.min(
    place(unzoomed).signRoom.narrow * pinch * NEAR_ENOUGH,
    Math.max(...choices.map(({ signRoom }) => signRoom.narrow)),
  );
  return choices.find(({ signRoom }) => signRoom.narrow >= wanted) as StagePlacement;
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
