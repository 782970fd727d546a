import type { DOMAttributes } from 'react';
import { useRef, useState } from 'react';
import { SLOP_PX } from '../board/use-press.ts';
import type { Angle } from '../placement/cube-placement.ts';
import { draggedAngle, FIRST_ANGLE } from '../placement/cube-placement.ts';
import type { Point } from '../placement/layer-placement.ts';
import { useTable } from '../state/use-table.ts';

interface Turning {
  readonly angle: Angle;
  readonly isTurning: boolean;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** A drag turns the cube, and is then no press on the cell where it began or ended. */
export function useTurning(isStacked: () => boolean): Turning {
  const { view } = useTable();
  const [angle, setAngle] = useState(FIRST_ANGLE);
  const [isTurning, setIsTurning] = useState(false);
  const drag = useRef<(Point & { angle: Angle; isTurning: boolean }) | null>(null);
  const handlers: Turning['handlers'] = {
    onPointerDown({ isPrimary, button, shiftKey, target, clientX: x, clientY: y }): void {
      const isOwn =
        isPrimary && button === 0 && !shiftKey && !(target as Element).closest('.scrolls, .solid-cube');
      drag.current = isOwn ? { x, y, angle, isTurning: false } : null;
    },
    onPointerMove({
      buttons,
      isPrimary,
      defaultPrevented,
      clientX,
      clientY,
      pointerType,
      pointerId,
      currentTarget,
    }): void {
      const from = drag.current;
      if (!from || !isPrimary || buttons !== 1) return;
      const moved = { x: clientX - from.x, y: clientY - from.y };
      if (defaultPrevented) drag.current = null;
      else if (from.isTurning) setAngle(draggedAngle(from.angle, moved, isStacked()));
      else if (Math.hypot(moved.x, moved.y) > SLOP_PX) {
        drag.current = { x: clientX, y: clientY, angle, isTurning: true };
        setIsTurning(true);
        view.pointAt(null);
        // A finger stays with the cell that it came down on.
        if (pointerType === 'mouse') currentTarget.setPointerCapture(pointerId);
      }
    },
    onPointerUpCapture: () => setIsTurning(false),
    onPointerCancel: () => setIsTurning(false),
    onClickCapture(event): void {
      if (drag.current?.isTurning && event.detail > 0) event.stopPropagation();
    },
  };
  return { angle, isTurning, handlers };
}
