import { dequal } from 'dequal/lite';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { subtotalPlace } from '../board/subtotal-place.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { Angle } from '../placement/cube-placement.ts';
import type { Room, StagePlacement } from '../placement/layer-placement.ts';
import { stagePlacement } from '../placement/stage-placement.ts';
import { useLayerView, useTable } from '../state/use-table.ts';

/** The room that line totals take beside a board, in cells. */
const SUBTOTAL_ROOM = 0.8;

function boxWithTotals({ scene, axis }: TableDisplay): BoxSize {
  const box = shownSize(scene.shape, axis);
  const lines = subtotalClues(scene).map((clue) => subtotalPlace(clue, scene.shape, axis).along);
  const roomFor = (along: Axis): number => (lines.includes(along) ? SUBTOTAL_ROOM : 0);
  return { layers: box.layers, rows: box.rows + roomFor('row'), columns: box.columns + roomFor('column') };
}

/** Where everything stands. A move changes none of it. The table is told how many layers there is room for. */
export function useStagePlacement(
  display: TableDisplay,
  room: Room,
  viewed: number,
  angle: Angle,
): StagePlacement {
  const [table, layerView] = [useTable(), useLayerView()];
  const { layers, rows, columns } = boxWithTotals(display);
  const last = useRef<StagePlacement>(null);
  const stage = useMemo(() => {
    const fresh = stagePlacement(layerView, { layers, rows, columns }, room, viewed, angle);
    // Where all layers are open, going to another changes nothing.
    return last.current && dequal(fresh, last.current) ? last.current : fresh;
  }, [layerView, layers, rows, columns, room, viewed, angle]);
  last.current = stage;
  const openCount = stage.placements.filter(({ isOpen }) => isOpen).length;
  useLayoutEffect(() => table.view.set({ openCount }), [table, openCount]);
  return stage;
}
