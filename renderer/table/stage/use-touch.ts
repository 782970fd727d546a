import { type DOMAttributes, type MouseEvent, useRef, useState } from 'react';
import { useTable } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';

const SWIPE_PX = 40;
/** Below this a finger is wider than a cell. */
const SAFE_CELL_PX = 44;

interface Touch {
  /** The cell that one more tap opens. */
  readonly armed: number | null;
  readonly stageHandlers: DOMAttributes<HTMLElement>;
  onPress(cell: number, event: MouseEvent): void;
}

/** A swipe changes layers. On small cells a first tap only points, so that a slip costs no turn. */
export function useTouch({ scene, cursor }: TableView): Touch {
  const table = useTable();
  const [tapped, setTapped] = useState<{ cell: number; scene: unknown } | null>(null);
  const finger = useRef<{ x: number; y: number } | null>(null);
  const armed = tapped?.scene === scene && tapped.cell === cursor ? cursor : null;
  return {
    armed,
    stageHandlers: {
      onPointerDown({ pointerType, isPrimary, clientX, clientY }): void {
        finger.current = pointerType === 'touch' && isPrimary ? { x: clientX, y: clientY } : null;
      },
      onPointerUp({ clientX, clientY }): void {
        if (!finger.current) return;
        const across = (clientX - finger.current.x) * (document.dir === 'rtl' ? -1 : 1);
        const down = clientY - finger.current.y;
        const travel = Math.abs(across) > Math.abs(down) ? across : down;
        if (Math.abs(travel) >= SWIPE_PX) table.view.stepLayer(-Math.sign(travel));
      },
    },
    onPress(cell, { currentTarget }): void {
      const isRisky = finger.current !== null && currentTarget.clientWidth / scene.n < SAFE_CELL_PX;
      if (!isRisky || cell === armed || scene.cells[cell] !== null || scene.outcome !== null) {
        table.open(cell);
        return;
      }
      table.view.lookAt(cell);
      setTapped({ cell, scene });
    },
  };
}
