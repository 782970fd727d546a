import type { CSSProperties } from 'react';
import { useMemo } from 'react';
import { range } from '#shared/values.ts';
import { Atlas } from './drawing/atlas.ts';
import type { Pen } from './drawing/canvas.ts';
import type { Paint } from './drawing/skin.ts';

const SAMPLE_PX = 8;
const TILE_PX = 96;

/** The skin's average colour, for what is too small or too slanted for its tiles. */
export function groundColour({ skin, isDark }: Paint): string | undefined {
  const pen = new Atlas(skin, isDark, SAMPLE_PX).tile('centre').getContext('2d') as Pen;
  const { data } = pen.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX);
  const sumOf = (weigh: (pixel: number) => number): number =>
    range(SAMPLE_PX ** 2).reduce((sum, pixel) => sum + weigh(4 * pixel) * data[4 * pixel + 3], 0);
  const cover = sumOf(() => 1);
  return cover > 0
    ? `rgb(${range(3).map((part) => Math.round(sumOf((at) => data[at + part]) / cover))})`
    : undefined;
}

/** One lone cell of ground, as a CSS image. */
export function groundTile({ skin, isDark }: Paint): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE_PX, height: TILE_PX });
  canvas
    .getContext('2d', { willReadFrequently: true })
    ?.drawImage(new Atlas(skin, isDark, TILE_PX).tile('isolated'), 0, 0);
  return `url(${canvas.toDataURL()})`;
}

/** A style for what holds boards, which gives them the skin's `--ground`. */
export function useGroundStyle(paint: Paint): CSSProperties {
  return useMemo(() => ({ '--ground': groundColour(paint) }) as CSSProperties, [paint]);
}
