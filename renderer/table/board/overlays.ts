import { useRef } from 'react';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { range } from '#shared/values.ts';

/** A cell that is pointed out. A halo lights its neighbours as well, on every layer that has some. */
export interface Highlight {
  readonly cell: number;
  readonly kind:
    | 'halo'
    | 'halo second'
    | 'halo-centre'
    | 'unfound-mine'
    | 'pointer advice-ring'
    | 'pointer move-ring'
    | `tag ${Side | 'lit' | 'wrong'}`
    | `zone ${Side | 'shared'}`;
  readonly text?: string;
}

/** Which of the numbers that are being compared something belongs to. */
export const SIDES = ['first', 'second', 'third'] as const;
type Side = (typeof SIDES)[number];

/** A sign as one layer shows it: rows from `top` up to `bottom`, and columns from `left` up to `right`. */
export interface Overlay extends Omit<Highlight, 'cell'> {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** For each layer, what lies over it. */
export function overlaysOf(n: number, axis: Axis, highlights: readonly Highlight[]): Overlay[][] {
  const layers = range(n).map((): Overlay[] => []);
  for (const { cell, ...sign } of highlights) {
    const place = shownPlace(n, axis, cell);
    const reach = sign.kind === 'halo' || sign.kind === 'halo second' ? 1 : 0;
    const span = (at: number): [number, number] => [Math.max(at - reach, 0), Math.min(at + reach + 1, n)];
    const [[top, bottom], [left, right]] = [span(place.row), span(place.column)];
    for (const layer of layers.slice(...span(place.layer))) layer.push({ ...sign, top, left, bottom, right });
  }
  return layers;
}

/** The same, with each layer's list staying one object while it is unchanged, so that its board is not drawn again. */
export function useOverlays(
  n: number,
  axis: Axis,
  highlights: readonly Highlight[],
): readonly (readonly Overlay[])[] {
  const before = useRef<readonly (readonly Overlay[])[]>([]);
  before.current = overlaysOf(n, axis, highlights).map((overlays, layer) =>
    JSON.stringify(overlays) === JSON.stringify(before.current[layer]) ? before.current[layer] : overlays,
  );
  return before.current;
}
