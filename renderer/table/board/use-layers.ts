import { useMemo, useRef } from 'react';
import { placeOf } from '#shared/minroob/geometry/shape.ts';
import { type Axis, shownSize, slicesOf } from '#shared/minroob/geometry/slice.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import type { Look } from './looks.ts';

/** One layer as a board draws it. A spot is a cell's index within the layer, in row order. */
export interface LayerDisplay {
  readonly index: number;
  readonly rows: number;
  readonly columns: number;
  /** The cube's cell at each spot. */
  readonly cells: readonly number[];
  readonly looks: readonly Look[];
  readonly lastMoveSpot: number | null;
  /** The last move opened something here. */
  readonly isChanged: boolean;
  /** Its block has cells missing. */
  readonly isShaped: boolean;
}

function isSameView(a: LayerDisplay, b: LayerDisplay | undefined): b is LayerDisplay {
  return (
    a.cells === b?.cells &&
    a.lastMoveSpot === b.lastMoveSpot &&
    a.isChanged === b.isChanged &&
    a.looks.every((look, spot) => look === b.looks[spot])
  );
}

/** The cube cut into layers. A layer that a move left alone stays the same object. */
export function useLayers(
  { shape, lastMove }: Scene,
  looks: readonly Look[],
  axis: Axis,
): readonly LayerDisplay[] {
  const slices = useMemo(() => slicesOf(shape, axis), [shape, axis]);
  const before = useRef<readonly LayerDisplay[]>([]);
  before.current = useMemo(() => {
    const changed = new Set(lastMove?.opened.map((cell) => placeOf(shape, cell)[axis]));
    const { rows, columns } = shownSize(shape, axis);
    return slices.map((cells, layer) => {
      const spot = lastMove ? cells.indexOf(lastMove.cell) : -1;
      const view = {
        index: layer,
        rows,
        columns,
        cells,
        looks: cells.map((cell) => looks[cell]),
        isShaped: shape.holes.length > 0,
        lastMoveSpot: spot < 0 ? null : spot,
        isChanged: changed.has(layer),
      };
      const old = before.current[layer];
      return isSameView(view, old) ? old : view;
    });
  }, [shape, axis, slices, looks, lastMove]);
  return before.current;
}
