import { dequal } from 'dequal/lite';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { subtotalPlace } from '../board/subtotal-place.ts';
import type { Angle } from '../layout/cube-layout.ts';
import type { Room, StageLayout } from '../layout/plates.ts';
import { stageLayout } from '../layout/stage-layout.ts';
import { useLayerView, useTable } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';

/** The room that line totals take beside a board, in cells. */
const SUBTOTAL_ROOM = 0.8;

function boxWithTotals({ scene, axis }: TableView): BoxSize {
  const box = shownSize(scene.shape, axis);
  const lines = subtotalClues(scene).map((clue) => subtotalPlace(clue, scene.shape, axis).along);
  const roomFor = (along: Axis): number => (lines.includes(along) ? SUBTOTAL_ROOM : 0);
  return { layers: box.layers, rows: box.rows + roomFor('row'), columns: box.columns + roomFor('column') };
}

/** Where everything stands. A move changes none of it. The table is told how many layers there is room for. */
export function useStageLayout(view: TableView, room: Room, viewed: number, angle: Angle): StageLayout {
  const [table, layerView] = [useTable(), useLayerView()];
  const { layers, rows, columns } = boxWithTotals(view);
  const last = useRef<StageLayout>(null);
  const layout = useMemo(() => {
    const fresh = stageLayout(layerView, { layers, rows, columns }, room, viewed, angle);
    // Where all layers are open, going to another changes nothing.
    return last.current && dequal(fresh, last.current) ? last.current : fresh;
  }, [layerView, layers, rows, columns, room, viewed, angle]);
  last.current = layout;
  const openCount = layout.plates.filter(({ isOpen }) => isOpen).length;
  useLayoutEffect(() => table.view.set({ openCount }), [table, openCount]);
  return layout;
}
