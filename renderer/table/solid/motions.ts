import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { clamp } from '#shared/values.ts';
import type { LayerPlacement } from '../placement/layer-placement.ts';

// What the solid cube does, as a picture for each moment.

export type Motion =
  | { readonly kind: 'open' }
  /** It closes as it was sliced, turns a quarter, and opens as it is sliced now. */
  | { readonly kind: 'reslice'; readonly axis: Axis; readonly placements: readonly LayerPlacement[] }
  /** It closes, and all but its mines fades away. */
  | { readonly kind: 'close' };

export const MOTION_MS: Readonly<Record<Motion['kind'], number>> = { open: 950, reslice: 1000, close: 6000 };

export interface Moment {
  /** From 0 for closed to 1 for open. */
  readonly opening: number;
  /** How far it has gone in its quarter turn, from 0 to 1; null once it is sliced the new way. */
  readonly roll: number | null;
  /** Around the upright, in radians. */
  readonly spin: number;
  /** How much is left of all that is no mine. */
  readonly waste: number;
  /** How far up a sculpture its colours have come. */
  readonly colouring?: number;
}

/** From 0 at `from` to 1 at `to`, gently at both ends. */
function eased(ms: number, from: number, to: number): number {
  const share = clamp((ms - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function momentOf(kind: Motion['kind'], ms: number): Moment {
  const end = MOTION_MS[kind];
  if (kind === 'open')
    return { opening: eased(ms, 380, end), roll: null, spin: 0.35 * (eased(ms, -380, 450) - 1), waste: 1 };
  if (kind === 'close')
    return {
      opening: 1 - eased(ms, 0, 700),
      roll: null,
      spin: 2 * Math.PI * eased(ms, 900, end),
      waste: 1 - eased(ms, 800, 1400),
      colouring: eased(ms, 1200, 3000),
    };
  return ms < 660
    ? { opening: 1 - eased(ms, 0, 300), roll: eased(ms, 300, 660), spin: 0, waste: 1 }
    : { opening: eased(ms, 660, end), roll: null, spin: 0, waste: 1 };
}
