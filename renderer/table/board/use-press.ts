import { type DOMAttributes, type MouseEvent, useEffect, useRef } from 'react';

const LONG_PRESS_MS = 500;
const SLOP_PX = 12;

interface PressActions {
  onPress(cell: number, event: MouseEvent): void;
  /** A right click, or a long press by a finger or pen. */
  onHold(cell: number): void;
}

/** Tells a press on a cell from a hold. A hold acts once and never also presses, nor does a press during which `position` changed. */
export function usePress(
  cellOf: (event: MouseEvent) => number | null,
  position: unknown,
  { onPress, onHold }: PressActions,
): DOMAttributes<Element> {
  const press = useRef({ timer: 0, x: 0, y: 0, wasHeld: false, position });
  const stop = (): void => clearTimeout(press.current.timer);
  useEffect(() => () => clearTimeout(press.current.timer), []);

  function hold(cell: number | null): void {
    stop();
    if (cell !== null && !press.current.wasHeld) onHold(cell);
    press.current.wasHeld = true;
  }

  return {
    onPointerDown(event): void {
      stop();
      const cell = cellOf(event);
      const timer = event.pointerType !== 'mouse' ? setTimeout(() => hold(cell), LONG_PRESS_MS) : 0;
      press.current = { timer, x: event.clientX, y: event.clientY, wasHeld: false, position };
    },
    onPointerMoveCapture({ clientX, clientY }): void {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLOP_PX) stop();
    },
    onPointerUp: stop,
    onPointerCancel: stop,
    onContextMenu(event): void {
      event.preventDefault();
      hold(cellOf(event));
    },
    onClick(event): void {
      const cell = cellOf(event);
      const isSpent = press.current.wasHeld || press.current.position !== position;
      // A click from a screen reader has no pointer, and so no press before it.
      if (cell !== null && !(isSpent && event.detail > 0)) onPress(cell, event);
    },
  };
}
