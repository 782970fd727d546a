import { dequal } from 'dequal/lite';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { SUBTOTAL_ROOM, type SubtotalSlot, subtotalSlots } from '../board/subtotal-place.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { Angle } from '../placement/cube-placement.ts';
import type { Room, StagePlacement } from '../placement/layer-placement.ts';
import { stagePlacement } from '../placement/stage-placement.ts';
import { useLayerView, useTable, useTableSetting, useView } from '../state/use-table.ts';

function boxWithTotals({ scene, axis }: TableDisplay): BoxSize {
  const box = shownSize(scene.shape, axis);
  const slots = subtotalSlots(subtotalClues(scene), scene.shape, axis);
  const roomBeyond = (line: SubtotalSlot['beyond']): number =>
    SUBTOTAL_ROOM * Math.max(0, ...slots.map(({ beyond, rank }) => (beyond === line ? rank + 1 : 0)));
  return {
    layers: box.layers,
    rows: box.rows + roomBeyond('column'),
    columns: box.columns + roomBeyond('row'),
  };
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
  const [page, pinch] = [useTableSetting('zoom'), useView('magnification')];
  const zoom = useMemo(() => ({ page, pinch }), [page, pinch]);
  const last = useRef<StagePlacement>(null);
  const stage = useMemo(() => {
    const fresh = stagePlacement(layerView, { layers, rows, columns }, room, viewed, angle, zoom);
    // Where all layers are open, going to another changes nothing.
    return last.current && dequal(fresh, last.current) ? last.current : fresh;
  }, [layerView, layers, rows, columns, room, viewed, angle, zoom]);
  last.current = stage;
  const openCount = stage.placements.filter(({ isOpen }) => isOpen).length;
  useLayoutEffect(() => table.view.set({ openCount }), [table, openCount]);
  return stage;
}
