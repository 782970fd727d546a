import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { clamp, range } from '#shared/values.ts';
import type { LayerPlacement, Point } from '../placement/layer-placement.ts';

// A cube as layers of little cubes, seen from afar, so that parallel edges stay parallel.

/** Where one step along each of the cube's directions leads on the screen. */
export interface Basis {
  readonly column: Point;
  readonly row: Point;
  readonly depth: Point;
}

export interface SolidLayer extends Basis {
  readonly origin: Point;
}

/** In radians: around the upright, and down from level. */
export interface Pose {
  readonly yaw: number;
  readonly pitch: number;
}

export const FIRST_POSE: Pose = { yaw: 0.6, pitch: 0.45 };
/** A figure is drawn from the front, and so is seen more from there. */
export const FIGURE_POSE: Pose = { yaw: 0.42, pitch: 0.3 };

/** An open layer's thickness, in cells. */
const THIN = 0.1;

export function sumOf(...terms: readonly (readonly [Point, number])[]): Point {
  return terms.reduce((sum, [{ x, y }, times]) => ({ x: sum.x + x * times, y: sum.y + y * times }), {
    x: 0,
    y: 0,
  });
}

/** Turned about the direction that is not `side`, so that at a quarter the layers run where `side` ran. */
export function rolled(basis: Basis, side: 'row' | 'column', angle: number): Basis {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    ...basis,
    [side]: sumOf([basis[side], cos], [basis.depth, -sin]),
    depth: sumOf([basis[side], sin], [basis.depth, cos]),
  };
}

/** With the first layer in front, and a cell's side `unit` long. */
export function basisOf({ yaw, pitch }: Pose, unit: number): Basis {
  const [cos, sin, fall] = [unit * Math.cos(yaw), unit * Math.sin(yaw), Math.sin(pitch)];
  return {
    column: { x: cos, y: sin * fall },
    row: { x: 0, y: unit * Math.cos(pitch) },
    depth: { x: sin, y: -cos * fall },
  };
}

/** The longest side of a cell with which the box fits a square of `size`, however it is turned. */
export function unitFor({ layers, rows, columns }: BoxSize, size: number): number {
  return (0.96 * size) / Math.hypot(layers, rows, columns);
}

export function closedLayers({ layers, rows, columns }: BoxSize, basis: Basis, centre: Point): SolidLayer[] {
  return range(layers).map((layer) => ({
    ...basis,
    origin: sumOf(
      [centre, 1],
      [basis.column, -columns / 2],
      [basis.row, -rows / 2],
      [basis.depth, layer - layers / 2],
    ),
  }));
}

/** From closed at 0 to their layers at 1. A layer that is not shown goes behind the nearest that is. */
export function openedLayers(
  closed: readonly SolidLayer[],
  placements: readonly LayerPlacement[],
  share: number,
): SolidLayer[] {
  return closed.map((solidLayer, layer) => {
    const placement = placements[clamp(layer - placements[0].layer, 0, placements.length - 1)];
    const toward = (part: 'origin' | 'column' | 'row'): Point =>
      sumOf([solidLayer[part], 1 - share], [placement[part], share]);
    const depth = sumOf([solidLayer.depth, 1 - (1 - THIN) * share]);
    return { origin: toward('origin'), column: toward('column'), row: toward('row'), depth };
  });
}
