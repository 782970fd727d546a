import { type DOMAttributes, type PointerEvent, useEffect, useRef } from 'react';
import { isLateForDrop } from '#shared/blocks/game.ts';
import { Gesture, type TouchPoint } from '#shared/blocks/gestures.ts';
import type { BlocksState } from '#shared/blocks/state.ts';
import { WIDTH } from '#shared/blocks/well.ts';
import { useBlocksSession } from './blocks-context.ts';

function pointOf({ clientX, clientY, timeStamp }: PointerEvent): TouchPoint {
  return { x: clientX, y: clientY, time: timeStamp };
}

/** Touch on the whole play area. A stroke ends with its piece, so that it never drops the next one. */
export function useGestures(): DOMAttributes<HTMLElement> {
  const session = useBlocksSession();
  const gesture = useRef<Gesture>(null);
  /** A flick takes a while, so it is judged by when it began. */
  const isLate = useRef(false);
  useEffect(
    () =>
      session.steps.on(({ events }) => {
        if (events.some(({ type }) => type === 'lock')) gesture.current = null;
      }),
    [session],
  );
  function follow(event: PointerEvent): void {
    const current = gesture.current;
    if (!current || !event.isPrimary || event.pointerType === 'mouse') return;
    if (event.type !== 'pointermove') gesture.current = null;
    if (event.type === 'pointercancel') return;
    for (const action of event.type === 'pointerup'
      ? current.end(pointOf(event))
      : current.move(pointOf(event))) {
      if (action !== 'hard-drop' || !isLate.current) session.touch(action, event.timeStamp);
      if (action === 'left' || action === 'right') isLate.current = false;
    }
  }
  return {
    onPointerDown(event): void {
      if (!event.isPrimary || event.pointerType === 'mouse' || session.state.phase !== 'playing') return;
      session.advance(event.timeStamp);
      isLate.current = isLateForDrop(session.game as BlocksState);
      const well = event.currentTarget.querySelector('.well') as HTMLElement;
      gesture.current = new Gesture(pointOf(event), well.clientWidth / WIDTH);
    },
    onPointerMove: follow,
    onPointerUp: follow,
    onPointerCancel: follow,
  };
}
