import type { MouseEvent } from 'react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Scene } from '#shared/minroob/rules/line.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { usePointerFact, useTable } from '../state/use-table.ts';

/** Below this a finger is wider than a cell. */
const SAFE_CELL_PX = 44;

/** A slanted cell is narrower than its element. */
function isNarrow(cell: HTMLElement): boolean {
  return (
    (Number.parseFloat(getComputedStyle(cell).getPropertyValue('--narrow')) || cell.offsetWidth) <
    SAFE_CELL_PX
  );
}

/**
 * What presses on boards and in the lens do, and the cell that one more tap opens. On small cells a finger's first
 * tap only points, so that a slip costs no turn.
 */
export function useBoardActions(slipsCost = true): {
  readonly actions: BoardActions;
  readonly armed: number | null;
} {
  const table = useTable();
  const [tapped, setTapped] = useState<{ cell: number; scene: Scene } | null>(null);
  const armed = usePointerFact(({ scene, view }) =>
    tapped?.scene === scene && tapped.cell === view.current ? tapped.cell : null,
  );
  // Safari's clicks do not say what made them.
  const isFinger = useRef(false);
  useEffect(() => {
    const note = ({ pointerType }: PointerEvent): void => {
      isFinger.current = pointerType === 'touch';
    };
    addEventListener('pointerdown', note, { capture: true });
    return () => removeEventListener('pointerdown', note, { capture: true });
  }, []);

  const actions = useMemo(
    (): BoardActions => ({
      sceneNow: () => table.scene,
      onPoint: table.view.pointAt,
      onSecondaryPress: (cell) => table.pressSecondary(cell),
      onMark: table.marker.mark,
      onMarkMore: table.marker.markMore,
      onPress(cell: number, { target, detail }: MouseEvent): void {
        const { scene, rights, view } = table;
        const isRisky = slipsCost && isFinger.current && detail > 0 && isNarrow(target as HTMLElement);
        if (!isRisky || cell === armed || scene.cells[cell] !== null || !rights.move || table.isPicking) {
          setTapped(null);
          table.press(cell);
        } else {
          view.touch(cell);
          setTapped({ cell, scene });
        }
      },
    }),
    [table, slipsCost, armed],
  );
  return { actions, armed };
}
