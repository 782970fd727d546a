import type { DOMAttributes, MouseEvent, PointerEvent } from 'react';
import { useEffect, useRef } from 'react';
import { range } from '#shared/values.ts';
import type { ScreenPoint } from './spot-at.ts';

const LONG_PRESS_MS = 500;
/** A press that moves further is a drag. */
export const SLOP_PX = 12;
const VIBRATION_MS = 15;
/** A pen's side button has the same number. */
const RIGHT_BUTTON = 2;
/** A drag is followed in steps this small, so that a quick one skips no cell. */
const DRAG_STEP_PX = 4;

export interface PressActions {
  /** The position on the board. A press during which it changed was aimed at something else, and is not a move. */
  sceneNow(): unknown;
  onPress(cell: number, event: MouseEvent): void;
  /** Where there are two calls, a right click makes the other. */
  hasSecondaryPress(): boolean;
  onSecondaryPress(cell: number): void;
  /** The player has swapped a finger's tap and its long press. */
  marksByTap(cell: number): boolean;
  /** Any other right click, a click with Shift, or a long press by a finger or pen. */
  onMark(cell: number): void;
  /** That press has been dragged on to another cell. */
  onMarkMore(cell: number): void;
}

interface Surface {
  cellOf(event: MouseEvent): number | null;
  cellAt?(surface: Element, point: ScreenPoint): number | null;
  /** Which part of the cube it shows. The same holds for that. */
  readonly part: string;
}

/** Tells a press on a cell from marking it. Marking never also presses. */
export function usePress({ cellOf, cellAt, part }: Surface, actions: PressActions): DOMAttributes<Element> {
  const press = useRef({
    timer: 0,
    clientX: 0,
    clientY: 0,
    isMouse: true,
    isMarking: false,
    hasMarked: false,
    isDragged: false,
    onRelease: null as ((event: PointerEvent) => void) | null,
    part,
    scene: actions.sceneNow(),
  });
  useEffect(() => () => clearTimeout(press.current.timer), []);

  function startMarking(cell: number | null): void {
    clearTimeout(press.current.timer);
    if (cell !== null && !press.current.hasMarked) actions.onMark(cell);
    Object.assign(press.current, { isMarking: cell !== null, hasMarked: true });
  }

  /** A call is made on release, and a drag makes none. */
  function awaitRelease(cell: number, call: (event: PointerEvent) => void): void {
    clearTimeout(press.current.timer);
    press.current.hasMarked = true;
    press.current.onRelease = (event): void => void (cellOf(event) === cell && call(event));
  }

  function isSpent(): boolean {
    const began = press.current;
    return began.isDragged || began.part !== part || began.scene !== actions.sceneNow();
  }

  function pressRight(cell: number | null): void {
    if (cell !== null && actions.hasSecondaryPress())
      awaitRelease(cell, () => actions.onSecondaryPress(cell));
    else startMarking(cell);
  }

  function pressLong(cell: number | null): void {
    if (cell !== null) navigator.vibrate?.(VIBRATION_MS);
    if (cell !== null && actions.marksByTap(cell))
      awaitRelease(cell, (event) => actions.onPress(cell, event));
    else startMarking(cell);
  }

  function markAlong(event: PointerEvent): void {
    const { currentTarget, clientX, clientY } = event;
    // Or the stage would turn the cube as well.
    event.preventDefault();
    const from = { ...press.current };
    const steps = Math.ceil(Math.hypot(clientX - from.clientX, clientY - from.clientY) / DRAG_STEP_PX);
    const cells = range(steps).map((step) => {
      const between = (a: number, b: number): number => a + ((b - a) * (step + 1)) / steps;
      return cellAt?.(currentTarget, {
        clientX: between(from.clientX, clientX),
        clientY: between(from.clientY, clientY),
      });
    });
    for (const cell of new Set(cells)) if (typeof cell === 'number') actions.onMarkMore(cell);
    Object.assign(press.current, { clientX, clientY });
  }

  function end(event: PointerEvent): void {
    clearTimeout(press.current.timer);
    // Or the stage would take the drag for a swipe.
    if (press.current.isMarking) event.stopPropagation();
    Object.assign(press.current, { isMarking: false, onRelease: null });
  }

  return {
    onPointerDown(event): void {
      clearTimeout(press.current.timer);
      // Two fingers are no press, and no stroke from one to the other.
      if (!event.isPrimary)
        return void Object.assign(press.current, { isMarking: false, hasMarked: true, onRelease: null });
      const { clientX, clientY, pointerType, button, shiftKey } = event;
      const [cell, isMouse] = [cellOf(event), pointerType === 'mouse'];
      const timer = isMouse ? 0 : setTimeout(() => pressLong(cell), LONG_PRESS_MS);
      press.current = {
        timer,
        clientX,
        clientY,
        isMouse,
        isMarking: false,
        hasMarked: false,
        isDragged: false,
        onRelease: null,
        part,
        scene: actions.sceneNow(),
      };
      if (shiftKey) startMarking(cell);
      else if (button === RIGHT_BUTTON) pressRight(cell);
    },
    onPointerMoveCapture(event): void {
      const { isMarking, clientX, clientY, timer } = press.current;
      if (event.buttons === 0) press.current.isMarking = false;
      else if (isMarking) markAlong(event);
      else if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PX) {
        clearTimeout(timer);
        press.current.isDragged = true;
      }
    },
    onPointerUp(event): void {
      if (!isSpent()) press.current.onRelease?.(event);
      end(event);
    },
    onPointerCancel: end,
    // It also comes from Ctrl-click on macOS, and from a long press on Android.
    onContextMenu(event): void {
      event.preventDefault();
      if (!press.current.hasMarked) (press.current.isMouse ? pressRight : pressLong)(cellOf(event));
    },
    onClick(event): void {
      const cell = cellOf(event);
      // A click from a screen reader has no pointer, and so no press before it.
      const isPointed = event.detail > 0;
      if (cell === null || (isPointed && (press.current.hasMarked || isSpent()))) return;
      if (isPointed && !press.current.isMouse && actions.marksByTap(cell)) actions.onMark(cell);
      else actions.onPress(cell, event);
    },
  };
}
