import type { DOMAttributes } from 'react';
import { useRef, useState } from 'react';
import { useTable } from '../state/use-table.ts';
import { wheelStepper } from './wheel-steps.ts';

const SWIPE_PX = 40;

/** A swipe or the wheel changes layers. */
export function useLayerGestures(): DOMAttributes<HTMLElement> {
  const { view } = useTable();
  const finger = useRef<{ x: number; y: number } | null>(null);
  const [stepOfWheel] = useState(wheelStepper);
  return {
    onWheel(event): void {
      if ((event.target as Element).closest('.scrolls.upright')) return;
      const step = event.ctrlKey ? 0 : stepOfWheel(event);
      if (step !== 0) view.stepLayer(step);
    },
    onPointerDown({ pointerType, isPrimary, target, clientX, clientY }): void {
      const isSwipe =
        pointerType === 'touch' && isPrimary && !(target as Element).closest('.scrolls, .solid-cube');
      finger.current = isSwipe ? { x: clientX, y: clientY } : null;
    },
    onPointerUp({ clientX, clientY }): void {
      if (!finger.current) return;
      const across = clientX - finger.current.x;
      const down = clientY - finger.current.y;
      const travel = Math.abs(across) > Math.abs(down) ? across : down;
      if (Math.abs(travel) >= SWIPE_PX) view.stepLayer(-Math.sign(travel));
    },
  };
}
