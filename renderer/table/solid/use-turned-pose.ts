import { type PointerEvent, useRef, useState } from 'react';
import { clamp } from '#shared/values.ts';
import { ARROWS, isBareKey } from '../../controls/keyboard.ts';
import type { Point } from '../placement/layer-placement.ts';
import type { Pose } from './solid-layers.ts';

const RADIANS_PER_PIXEL = 0.01;
const KEY_STEP_PX = 25;
/** It stands on a plinth, and so is seen from above. */
const PITCHES = [0.1, 1] as const;

interface TurnedPose {
  readonly pose: Pose;
  readonly dragHandlers: Record<'onPointerDown' | 'onPointerMove', (event: PointerEvent) => void>;
  /** Returns whether the key was an arrow. */
  turnByKey(event: KeyboardEvent): boolean;
}

/** The pose of a solid that can be dragged round, or turned with the arrows. */
export function useTurnedPose(first: Pose): TurnedPose {
  const [pose, setPose] = useState(first);
  const dragged = useRef<Point | null>(null);

  function turnBy(x: number, y: number): void {
    setPose(({ yaw, pitch }) => ({
      yaw: yaw - x * RADIANS_PER_PIXEL,
      pitch: clamp(pitch + y * RADIANS_PER_PIXEL, ...PITCHES),
    }));
  }

  function follow({ clientX: x, clientY: y, buttons, type, currentTarget, pointerId }: PointerEvent): void {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    else if (currentTarget.hasPointerCapture(pointerId) && buttons === 1 && dragged.current)
      turnBy(x - dragged.current.x, y - dragged.current.y);
    dragged.current = { x, y };
  }

  function turnByKey(event: KeyboardEvent): boolean {
    const arrow = isBareKey(event) && ARROWS[event.code];
    if (arrow) turnBy(KEY_STEP_PX * arrow[1], KEY_STEP_PX * arrow[0]);
    return Boolean(arrow);
  }

  return { pose, dragHandlers: { onPointerDown: follow, onPointerMove: follow }, turnByKey };
}
