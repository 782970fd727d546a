// Lines between the layers, as SVG paths.
import { range } from '#shared/values.ts';
import type { Rectangle } from '../board/overlays.ts';
import { type LayerPlacement, type Point, pointOn } from '../placement/layer-placement.ts';

export function cornersOf(placement: LayerPlacement, { top, left, bottom, right }: Rectangle): Point[] {
  return [
    pointOn(placement, top, left),
    pointOn(placement, top, right),
    pointOn(placement, bottom, right),
    pointOn(placement, bottom, left),
  ];
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

/** The path of four lines, each through the same corner of every face. */
export function edgesThrough(faces: readonly Point[][]): string {
  return range(4)
    .map((corner) => pathThrough(faces.map((face) => face[corner])))
    .join('');
}
