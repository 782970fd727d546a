import { clamp, range } from '#shared/values.ts';
import type { Size } from '../../controls/use-size.ts';

// Where things stand on the stage, in pixels from its top left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the boards may fill. */
export interface Room extends Size {
  /** A phone, where cells may be smaller and rims carry no row and column numbers. */
  readonly isCompact: boolean;
  readonly hasHandles: boolean;
  /** Set while zoomed in, when large cells count for more than open layers or a steep slant. */
  readonly mostOpen?: number;
}

/** One layer's place. It is a rectangle in the flat views, and slanted in the cube. */
export interface LayerPlacement {
  readonly layer: number;
  /** A closed one is a sliver, with no cells. */
  readonly isOpen: boolean;
  /** The outer corner of its first cell. */
  readonly origin: Point;
  /** From one column to the next. */
  readonly column: Point;
  /** From one row to the next. */
  readonly row: Point;
}

/** The small layers. */
export interface Handles {
  /** They scroll in it if they do not fit. */
  readonly frame: Point & { readonly width: number; readonly height: number };
  readonly size: number;
  /** They run down the side, each with its number on its left and not above it. */
  readonly isUpright: boolean;
  /** Within the frame. */
  readonly corners: readonly Point[];
}

export interface StagePlacement {
  /** In layer order. */
  readonly placements: readonly LayerPlacement[];
  /** The side of a cell before it is slanted. */
  readonly side: number;
  readonly rim: number;
  /** A cell's size on the screen at the first angle. Signs keep to that, so that turning lays nothing out again. */
  readonly signRoom: { readonly narrow: number; readonly wide: number };
  /** For each layer, its column and row among the others; null where only one is shown. */
  readonly slots: readonly Point[] | null;
  readonly handles: Handles | null;
  /** No handle stands beside them, so the layers carry their own numbers. */
  readonly isNamed: boolean;
  readonly bottom: number;
}

export function pointOn(
  { origin, ...step }: Omit<LayerPlacement, 'layer' | 'isOpen'>,
  row: number,
  column: number,
): Point {
  return {
    x: origin.x + column * step.column.x + row * step.row.x,
    y: origin.y + column * step.column.y + row * step.row.y,
  };
}

/** Positive if `b` lies clockwise from `a`. */
export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** How wide a layer's cells are, across their narrow way. */
export function narrowWidth({ column, row }: Pick<LayerPlacement, 'column' | 'row'>): number {
  return Math.abs(cross(column, row)) / Math.max(Math.hypot(column.x, column.y), Math.hypot(row.x, row.y));
}

/** `count` layers around the viewed one. At the ends of the cube they stay as many. */
export function layersAround(viewed: number, count: number, layers: number): number[] {
  const first = clamp(viewed - Math.floor((count - 1) / 2), 0, layers - count);
  return range(count).map((at) => first + at);
}
