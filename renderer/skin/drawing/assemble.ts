import type { Turns } from '#shared/autotile/masks.ts';
import { CORNERS } from '#shared/autotile/shapes.ts';
import { drawPicture } from './canvas.ts';

/** A tile, and how it is turned before a quarter is taken. A tile of half the shape's size is a quarter by itself. */
export type QuarterAt = (corner: number) => { readonly tile: OffscreenCanvas; readonly turns: Turns };

/** Quarters are cut before scaling, so that rounding falls the same way in every shape and leaves no step. */
export function assemble(size: number, quarterAt: QuarterAt): OffscreenCanvas {
  const cuts = [0, Math.floor(size / 2), size];
  return drawPicture(size, size, (pen) => {
    pen.imageSmoothingEnabled = false;
    for (const [corner, { x, y }] of CORNERS.entries()) {
      const { tile, turns } = quarterAt(corner);
      pen.save();
      pen.beginPath();
      pen.rect(cuts[x], cuts[y], cuts[x + 1] - cuts[x], cuts[y + 1] - cuts[y]);
      pen.clip();
      if (tile.width < size) pen.translate(cuts[x], cuts[y]);
      for (let turn = 0; turn < turns; turn++) pen.transform(0, 1, -1, 0, tile.width, 0);
      pen.drawImage(tile, 0, 0);
      pen.restore();
    }
  });
}
