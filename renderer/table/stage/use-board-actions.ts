import type { MouseEvent } from 'react';
import { useEffect, useMemo, useRef } from 'react';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { useTable } from '../state/use-table.ts';

/** Below this a finger is wider than a cell. */
const SAFE_CELL_PX = 44;

/** A slanted cell is narrower than its element. */
function isNarrow(cell: HTMLElement): boolean {
  return (
    (Number.parseFloat(getComputedStyle(cell).getPropertyValue('--narrow')) || cell.offsetWidth) <
    SAFE_CELL_PX
  );
}

/** What presses on boards and in the lens do. On small cells a finger's first tap only points, so that a slip costs no turn. */
export function useBoardActions(slipsCost = true): BoardActions {
  const table = useTable();
  // Safari's clicks do not say what made them.
  const isFinger = useRef(false);
  useEffect(() => {
    const note = ({ pointerType }: PointerEvent): void => {
      isFinger.current = pointerType === 'touch';
    };
    addEventListener('pointerdown', note, { capture: true });
    return () => removeEventListener('pointerdown', note, { capture: true });
  }, []);

  return useMemo(
    (): BoardActions => ({
      sceneNow: () => table.scene,
      onPoint: table.view.pointAt,
      hasSecondaryPress: () => table.hasSecondaryPress,
      marksByTap: (cell) =>
        slipsCost && table.settings.state.tapMarks && table.scene.cells[cell] === null && !table.isPicking,
      onSecondaryPress: (cell) => table.pressSecondary(cell),
      onMark: table.marker.mark,
      onMarkMore: table.marker.markMore,
      onPress: (cell: number, { target, detail }: MouseEvent) =>
        table.press(cell, slipsCost && isFinger.current && detail > 0 && isNarrow(target as HTMLElement)),
    }),
    [table, slipsCost],
  );
}
