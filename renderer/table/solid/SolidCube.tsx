import type { ReactNode } from 'react';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useWholeState } from '../../controls/use-observed.ts';
import type { Size } from '../../controls/use-size.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useServices } from '../../services/hooks.ts';
import { MOTION_MS, momentOf } from './motions.ts';
import { colourResolver } from './paint-blocks.ts';
import { paintMoment, type Solid } from './paint-moment.ts';
import { FIGURE_POSE, FIRST_POSE } from './solid-layers.ts';
import { useMinePictures } from './use-mine-pictures.ts';
import { useTurnedPose } from './use-turned-pose.ts';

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
  const { pose, dragHandlers, turnByKey } = useTurnedPose(props.scene.isSolo ? FIGURE_POSE : FIRST_POSE);
  const startedAt = useMemo(
    () => performance.now() - (prefersStillness() ? MOTION_MS[motion.kind] : 0),
    [motion],
  );
  const isGlass = motion.kind === 'close' && !props.scene.isSolo;
  const pictures = useMinePictures(isGlass);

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

  useWindowEvent('keydown', (event) => void (motion.kind === 'close' && turnByKey(event)));

  return (
    <canvas
      ref={canvas}
      className={`solid-cube of-${motion.kind}`}
      width={Math.round(size.width * pixelRatio)}
      height={Math.round(size.height * pixelRatio)}
      role="img"
      aria-label={label}
      aria-hidden={motion.kind !== 'close'}
      {...dragHandlers}
    />
  );
}
