import { dequal } from 'dequal/lite';
import { useRef } from 'react';
import type { Place, Shape } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { range } from '#shared/values.ts';

/** A cell that is pointed out, or by its id a subtotal. A halo lights the cells around it as well. */
export interface Highlight {
  readonly cell: number;
  readonly kind:
    | 'halo'
    | 'halo second'
    | 'halo third'
    | `note-badge note-${number}`
    | 'picked'
    | 'halo-centre'
    | 'glow'
    | 'unfound-mine'
    | 'pointer advice-ring'
    | 'pointer move-ring'
    | `tag ${Side | 'lit' | 'wrong'}`
    | `zone ${Side | 'shared'}`;
  readonly text?: string;
  /** For a halo. */
  readonly around?: readonly number[];
}

/** Which of the numbers that are being compared something belongs to. */
export const SIDES = ['first', 'second', 'third'] as const;
type Side = (typeof SIDES)[number];

/** A sign as one layer shows it: rows from `top` up to `bottom`, and columns from `left` up to `right`. */
export interface Overlay extends Omit<Highlight, 'cell' | 'around'> {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

type Rectangle = Pick<Overlay, 'top' | 'left' | 'bottom' | 'right'>;

function boundsOf(places: readonly Place[]): Rectangle {
  const [rows, columns] = [places.map(({ row }) => row), places.map(({ column }) => column)];
  return {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows) + 1,
    right: Math.max(...columns) + 1,
  };
}

/** One rectangle if the places of a layer fill it, else one for each. */
function rectanglesOver(places: readonly Place[]): Rectangle[] {
  const whole = boundsOf(places);
  const isFull = places.length === (whole.bottom - whole.top) * (whole.right - whole.left);
  return isFull ? [whole] : places.map((place) => boundsOf([place]));
}

/** For each layer, what lies over it. */
export function overlaysOf(shape: Shape, axis: Axis, highlights: readonly Highlight[]): Overlay[][] {
  const layers = range(shownSize(shape, axis).layers).map((): Overlay[] => []);
  for (const { cell, around = [], ...look } of highlights) {
    const places = [...(cell < 0 ? [] : [cell]), ...around].map((each) => shownPlace(shape, axis, each));
    for (const layer of new Set(places.map((place) => place.layer)))
      for (const rectangle of rectanglesOver(places.filter((place) => place.layer === layer)))
        layers[layer].push({ ...look, ...rectangle });
  }
  return layers;
}

/** The same, with each layer's list staying one object while it is unchanged, so that its board is not drawn again. */
export function useOverlays(
  shape: Shape,
  axis: Axis,
  highlights: readonly Highlight[],
): readonly (readonly Overlay[])[] {
  const before = useRef<readonly (readonly Overlay[])[]>([]);
  before.current = overlaysOf(shape, axis, highlights).map((overlays, layer) =>
    dequal(overlays, before.current[layer]) ? before.current[layer] : overlays,
  );
  return before.current;
}
