import type { PointerEvent, ReactNode } from 'react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { clamp } from '#shared/values.ts';
import { ARROWS, isBareKey } from '../../controls/keyboard.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import type { Size } from '../../controls/use-size.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useServices } from '../../services/hooks.ts';
import type { Point } from '../placement/layer-placement.ts';
import { MOTION_MS, momentOf } from './motions.ts';
import { colourResolver } from './paint-blocks.ts';
import { paintMoment, type Solid } from './paint-moment.ts';
import { FIGURE_POSE, FIRST_POSE } from './solid-layers.ts';
import { useMinePictures } from './use-mine-pictures.ts';

const RADIANS_PER_PIXEL = 0.01;
const KEY_STEP_PX = 25;
const STEEPEST = 1.3;

interface SolidCubeProps extends Solid {
  readonly size: Size;
  /** Where the closed cube stands, if not in the middle. */
  readonly solidFrame?: Element | null;
  readonly label: string;
}

/** The part of the canvas that lies under `frame`. */
function areaUnder(canvas: Element, frame: Element): DOMRect {
  const [own, { x, y, width, height }] = [canvas.getBoundingClientRect(), frame.getBoundingClientRect()];
  return new DOMRect(x - own.x, y - own.y, width, Math.min(height, own.bottom - y));
}

/** The cube as a solid, over the boards. Once it is closed it can be turned by dragging, or with the arrows. */
export function SolidCube(props: SolidCubeProps): ReactNode {
  const { motion, size, label } = props;
  const { pixelRatio, isDark } = useWholeState(useServices().appearance);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pose, setPose] = useState(props.scene.isSolo ? FIGURE_POSE : FIRST_POSE);
  const startedAt = useMemo(
    () => performance.now() - (prefersStillness() ? MOTION_MS[motion.kind] : 0),
    [motion],
  );
  const isGlass = motion.kind === 'close' && !props.scene.isSolo;
  const pictures = useMinePictures(isGlass);
  const dragged = useRef<Point | null>(null);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const pen = element.getContext('2d') as CanvasRenderingContext2D;
    const resolve = colourResolver(element);
    const { width, height } = props.size;
    const frame = areaUnder(element, props.solidFrame ?? element);
    let request = 0;
    function paint(): void {
      const ms = performance.now() - startedAt;
      pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      pen.clearRect(0, 0, width, height);
      paintMoment(pen, props, { moment: momentOf(props.motion.kind, ms), pose, frame, resolve, pictures });
      if (ms < MOTION_MS[props.motion.kind]) request = requestAnimationFrame(paint);
    }
    paint();
    return () => cancelAnimationFrame(request);
  }, [props, pose, startedAt, pixelRatio, isDark, pictures]);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    // Its pixels are megabytes, which would otherwise wait for a garbage collection.
    return () => {
      if (!element.isConnected) element.width = 0;
    };
  }, []);

  function turnBy(x: number, y: number): void {
    setPose(({ yaw, pitch }) => ({
      yaw: yaw - x * RADIANS_PER_PIXEL,
      pitch: clamp(pitch + y * RADIANS_PER_PIXEL, isGlass ? 0.1 : -STEEPEST, isGlass ? 0.9 : STEEPEST),
    }));
  }

  function follow({ clientX: x, clientY: y, buttons, type, currentTarget, pointerId }: PointerEvent): void {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    else if (buttons === 1 && dragged.current) turnBy(x - dragged.current.x, y - dragged.current.y);
    dragged.current = { x, y };
  }

  useWindowEvent('keydown', (event) => {
    const arrow = motion.kind === 'close' && isBareKey(event) && ARROWS[event.code];
    if (arrow) turnBy(KEY_STEP_PX * arrow[1], KEY_STEP_PX * arrow[0]);
  });

  return (
    <canvas
      ref={canvas}
      className={`solid-cube of-${motion.kind}`}
      width={Math.round(size.width * pixelRatio)}
      height={Math.round(size.height * pixelRatio)}
      role="img"
      aria-label={label}
      aria-hidden={motion.kind !== 'close'}
      onPointerDown={follow}
      onPointerMove={follow}
    />
  );
}
