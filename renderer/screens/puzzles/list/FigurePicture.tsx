import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import type { Place, Shape } from '#shared/minroob/geometry/shape.ts';
import { cellAt } from '#shared/minroob/geometry/shape.ts';
import { useWholeState } from '../../../controls/use-observed.ts';
import { useServices } from '../../../services/hooks.ts';
import { colourResolver, paintBlocks } from '../../../table/solid/paint-blocks.ts';
import { basisOf, closedLayers, FIGURE_POSE, unitFor } from '../../../table/solid/solid-layers.ts';

/** Drawn once at this size, and scaled. */
const SIDE_PX = 192;

/** A sculpture in its colours, or until it is solved the block that hides it. */
export function FigurePicture({
  shape,
  colours,
}: {
  shape: Shape;
  colours?: ReadonlyMap<number, string>;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { isDark } = useWholeState(useServices().appearance);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const pen = element.getContext('2d') as CanvasRenderingContext2D;
    const resolve = colourResolver(element);
    const basis = basisOf(FIGURE_POSE, unitFor(shape, SIDE_PX));
    function colourAt(place: Place, light: number): string | null {
      const cell = cellAt(shape, place);
      const colour = colours ? colours.get(cell) : !shape.holes.includes(cell) && 'var(--ground)';
      return colour ? resolve(colour, light) : null;
    }
    pen.clearRect(0, 0, SIDE_PX, SIDE_PX);
    paintBlocks(pen, shape, closedLayers(shape, basis, { x: SIDE_PX / 2, y: SIDE_PX / 2 }), colourAt, true);
  }, [shape, colours, isDark]);
  return <canvas ref={canvas} className="figure-picture" width={SIDE_PX} height={SIDE_PX} />;
}
