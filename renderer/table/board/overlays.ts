import { dequal } from 'dequal/lite';
import { useRef } from 'react';
import { type ClueId, isCell } from '#shared/minroob/clues/clue-id.ts';
import type { Place, Shape } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { range } from '#shared/values.ts';

/** Which of the numbers that are being compared something belongs to. */
export const SIDES = ['first', 'second', 'third'] as const;
type Side = (typeof SIDES)[number];

/** How something is pointed out. */
export type Emphasis =
  | { readonly kind: 'picked' | 'halo-centre' | 'glow' | 'unfound-mine' }
  | { readonly kind: 'halo'; readonly variant: Side }
  | { readonly kind: 'pointer'; readonly variant: 'advice-ring' | 'move-ring' }
  | { readonly kind: 'note-badge'; readonly variant: `note-${number}` }
  | { readonly kind: 'tag'; readonly variant: Side | 'lit' | 'wrong'; readonly text?: string }
  | { readonly kind: 'zone'; readonly variant: Side | 'shared'; readonly text: string };

/** A cell or a line total that is pointed out. A halo lights the cells `around` it as well. */
export type Highlight = Emphasis & { readonly target: ClueId; readonly around?: readonly number[] };

export function classOf(emphasis: Emphasis): string {
  return 'variant' in emphasis ? `${emphasis.kind} ${emphasis.variant}` : emphasis.kind;
}

export function letterOf(emphasis: Emphasis | undefined): string | undefined {
  return emphasis && 'text' in emphasis ? emphasis.text : undefined;
}

/** Rows from `top` up to `bottom`, and columns from `left` up to `right`. */
export interface Rectangle {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A highlight as one layer shows it. */
export type Overlay = Emphasis & Rectangle;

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
  for (const { target, around = [], ...emphasis } of highlights) {
    const places = [...(isCell(target) ? [target] : []), ...around].map((each) =>
      shownPlace(shape, axis, each),
    );
    for (const layer of new Set(places.map((place) => place.layer)))
      for (const rectangle of rectanglesOver(places.filter((place) => place.layer === layer)))
        layers[layer].push({ ...emphasis, ...rectangle });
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
