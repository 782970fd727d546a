import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { FilledMap } from '#shared/autotile/tile-map.ts';
import type { Finish } from './drawing/atlas.ts';
import { MapPainter } from './drawing/map-painter.ts';
import type { Paint } from './drawing/skin.ts';
import { useAtlasCanvas } from './use-atlas-canvas.ts';

interface MapCanvasProps {
  readonly paint: Paint;
  readonly map: FilledMap;
  readonly finish?: Finish;
  readonly className: string;
}

/** A map drawn in a skin, at whatever size its style gives it. */
export function MapCanvas({ paint, map, finish, className }: MapCanvasProps): ReactNode {
  const painter = useRef<MapPainter>(null);
  const frame = `${map.width} ${map.height} ${map.isBorderFilled}`;
  const canvas = useAtlasCanvas(
    paint,
    map.width,
    (element, atlas) => {
      painter.current = new MapPainter(element, atlas, map, finish);
    },
    frame,
  );
  useLayoutEffect(() => {
    painter.current = null;
  }, [frame]);
  useLayoutEffect(() => painter.current?.show(map.filled), [map.filled]);
  return <canvas ref={canvas} className={className} aria-hidden />;
}
