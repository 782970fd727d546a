import { type ReactNode, useEffect, useRef } from 'react';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { defer } from '../../controls/defer.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import { useServices } from '../../services/hooks.ts';
import { colourResolver } from './paint-blocks.ts';
import { type FigureScene, frontIn, paintFigure } from './paint-figure.ts';
import { FIGURE_POSE, type Pose } from './solid-layers.ts';

interface FigureCanvasProps extends Pick<FigureScene, 'blockAt' | 'lowestRow'> {
  readonly box: BoxSize;
  readonly pose?: Pose;
  /** In CSS pixels. Its style may scale it. */
  readonly width: number;
  readonly height: number;
  /** It is drawn this long after a change, which leaves the frame that answers the player to the boards. */
  readonly delayMs?: number;
}

/** Blocks on their plinth. It draws when they change, and at no other time. */
export function FigureCanvas({
  box,
  blockAt,
  lowestRow,
  pose = FIGURE_POSE,
  width,
  height,
  delayMs = 0,
}: FigureCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { isDark, pixelRatio } = useWholeState(useServices().appearance);
  useEffect(() => {
    function paint(): void {
      const element = canvas.current as HTMLCanvasElement;
      const pen = element.getContext('2d') as CanvasRenderingContext2D;
      const resolve = colourResolver(element);
      pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      pen.clearRect(0, 0, width, height);
      const front = frontIn(box, pose, { width, height });
      paintFigure(pen, { box, front, blockAt, lowestRow, colourOf: (name) => resolve(name, 1) });
    }
    return defer(() => canvas.current && paint(), delayMs);
  }, [box, blockAt, lowestRow, pose, width, height, delayMs, isDark, pixelRatio]);
  return (
    <canvas
      ref={canvas}
      className="figure-picture"
      width={Math.round(width * pixelRatio)}
      height={Math.round(height * pixelRatio)}
    />
  );
}
