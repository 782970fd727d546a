import type { BoxSize, Place } from '#shared/minroob/geometry/shape.ts';
import { clamp, range } from '#shared/values.ts';
import { cross, type LayerPlacement, type Point } from '../placement/layer-placement.ts';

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
export const FIGURE_POSE: Pose = { yaw: 0.5, pitch: 0.36 };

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

/** A corner of a cell, where `front` is the first layer of a closed box. */
export function pointOf(front: SolidLayer, { layer, row, column }: Place): Point {
  return sumOf([front.origin, 1], [front.depth, layer], [front.row, row], [front.column, column]);
}

/** One of the three faces that every block turns to the viewer. */
export interface BlockFace {
  /** It looks along this direction, forwards or backwards by `way`. */
  readonly part: keyof Place;
  readonly normal: Point;
  readonly way: 1 | -1;
  /** Its edges, and the directions that they run in. */
  readonly a: Point;
  readonly b: Point;
  readonly along: readonly [keyof Place, keyof Place];
}

export function visibleFaces({ column, row, depth }: Basis): BlockFace[] {
  const steps = { column, row, layer: depth };
  const parts = ['column', 'row', 'layer'] as const;
  return parts.map((part, at) => {
    const along = [parts[(at + 1) % 3], parts[(at + 2) % 3]] as const;
    const [a, b] = [steps[along[0]], steps[along[1]]];
    return { part, normal: steps[part], way: cross(a, b) < 0 ? 1 : -1, a, b, along };
  });
}

/** From far to near. */
export function inOrder(places: readonly Place[], [column, row, layer]: readonly BlockFace[]): Place[] {
  return places.toSorted(
    (one, other) =>
      layer.way * (one.layer - other.layer) ||
      row.way * (one.row - other.row) ||
      column.way * (one.column - other.column),
  );
}
