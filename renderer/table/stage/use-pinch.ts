import { type DOMAttributes, type TouchEvent, useRef } from 'react';
import { clamp } from '#shared/values.ts';
import { useTable } from '../state/use-table.ts';

const MOST_MAGNIFICATION = 4;
/** In steps, so that the boards are not placed again at every pixel. */
const STEP = 0.25;

function spanOf({ touches }: TouchEvent): number | null {
  return touches.length === 2
    ? Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY)
    : null;
}

/** Two fingers make the cells larger. It is done on release, since a board that closes would take its fingers along. */
export function usePinch(): DOMAttributes<HTMLElement> {
  const { view } = useTable();
  const pinch = useRef<{ from: number; to: number } | null>(null);
  return {
    onTouchStart(event): void {
      const span = spanOf(event);
      pinch.current = span ? { from: span, to: span } : null;
    },
    onTouchMove(event): void {
      if (pinch.current) pinch.current.to = spanOf(event) ?? pinch.current.to;
    },
    onTouchEnd(): void {
      if (!pinch.current) return;
      const wanted = (view.state.magnification * pinch.current.to) / pinch.current.from;
      pinch.current = null;
      view.set({ magnification: clamp(Math.round(wanted / STEP) * STEP, 1, MOST_MAGNIFICATION) });
    },
  };
}
