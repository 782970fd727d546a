import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { atlasOf, MARGIN } from './drawing/atlas.ts';
import type { BlockBody } from './drawing/block-finishes.ts';
import { type BlockExit, type BlockMap, BlockPainter } from './drawing/block-painter.ts';
import type { Paint } from './drawing/skin.ts';
import { useAtlasCanvas } from './use-atlas-canvas.ts';

interface BlockCanvasProps {
  readonly paint: Paint;
  readonly map: BlockMap;
  readonly body: BlockBody;
  /** For the blocks that the latest change of the map takes away. */
  readonly exitOf?: (cell: number) => BlockExit;
  readonly className: string;
}

/** A map as blocks in a skin. Its style must give it a margin's room on every side. */
export function BlockCanvas({ paint, map, body, exitOf, className }: BlockCanvasProps): ReactNode {
  const painter = useRef<BlockPainter>(null);
  const subject = `${map.width} ${map.height} ${body.depth.x} ${body.depth.y} ${paint.polished?.id}`;
  const canvas = useAtlasCanvas(
    paint,
    map.width + 2 * MARGIN,
    (element, atlas) => {
      painter.current?.stop();
      const polished = atlasOf(paint.polished ?? paint.skin, paint.isDark, atlas.size);
      painter.current = new BlockPainter(element, atlas, polished, map, body);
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
  const show = useEffectEvent((shown: BlockMap) => painter.current?.show(shown, exitOf));
  useLayoutEffect(() => show(map), [map]);
  return <canvas ref={canvas} className={className} aria-hidden />;
}
