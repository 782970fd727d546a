import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { FilledMap } from '#shared/autotile/tile-map.ts';
import { MARGIN } from './drawing/atlas.ts';
import type { BlockBody } from './drawing/block-finishes.ts';
import { type BlockExit, BlockPainter } from './drawing/block-painter.ts';
import type { Paint } from './drawing/skin.ts';
import { useAtlasCanvas } from './use-atlas-canvas.ts';

interface BlockCanvasProps {
  readonly paint: Paint;
  readonly map: FilledMap;
  readonly body: BlockBody;
  /** For the blocks that the latest change of the map takes away. */
  readonly exitOf?: (cell: number) => BlockExit;
  readonly className: string;
}

/** A map as blocks in a skin. Its style must give it a margin's room on every side. */
export function BlockCanvas({ paint, map, body, exitOf, className }: BlockCanvasProps): ReactNode {
  const painter = useRef<BlockPainter>(null);
  const subject = `${map.width} ${map.height} ${body.depth.x} ${body.depth.y}`;
  const canvas = useAtlasCanvas(
    paint,
    map.width + 2 * MARGIN,
    (element, atlas) => {
      painter.current?.stop();
      painter.current = new BlockPainter(element, atlas, map, body);
    },
    subject,
  );
  useLayoutEffect(
    () => () => {
      painter.current?.stop();
      painter.current = null;
    },
    [subject],
  );
  const show = useEffectEvent((filled: readonly boolean[]) => painter.current?.show(filled, exitOf));
  useLayoutEffect(() => show(map.filled), [map.filled]);
  return <canvas ref={canvas} className={className} aria-hidden />;
}
