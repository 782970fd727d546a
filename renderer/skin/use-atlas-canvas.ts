import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { type Atlas, atlasOf } from './drawing/atlas.ts';
import type { Paint } from './drawing/skin.ts';

/**
 * A ref for a canvas that is `columns` tiles wide. `draw` gets an atlas that fits the canvas pixel for pixel,
 * before the first paint and whenever the size, skin, theme or `subject` changes.
 */
export function useAtlasCanvas(
  { skin, isDark, pixelRatio }: Paint,
  columns: number,
  draw: (canvas: HTMLCanvasElement, atlas: Atlas) => void,
  subject?: unknown,
): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);

  const onAtlas = useEffectEvent(draw);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const size = Math.round((contentRect.width * pixelRatio) / columns);
      if (size > 0) onAtlas(canvas, atlasOf(skin, isDark, size));
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [skin, columns, isDark, pixelRatio, subject]);
  return element;
}
