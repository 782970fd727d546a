// Lines between the plates, as SVG paths.
import { range } from '#shared/values.ts';
import type { Overlay } from '../board/overlays.ts';
import { type Plate, type Point, pointOn } from '../layout/plates.ts';

export function cornersOf(
  plate: Plate,
  { top, left, bottom, right }: Pick<Overlay, 'top' | 'left' | 'bottom' | 'right'>,
): Point[] {
  return [
    pointOn(plate, top, left),
    pointOn(plate, top, right),
    pointOn(plate, bottom, right),
    pointOn(plate, bottom, left),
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
