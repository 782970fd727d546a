import { TILES, type Tile } from '#shared/autotile/masks.ts';
import { shapeOf } from '#shared/autotile/shapes.ts';
import { checkStrip } from '#shared/autotile/strip.ts';
import {
  type Cut,
  cutOf,
  type StripFormat,
  stripFormatsFor,
  type TileGrid,
} from '#shared/autotile/strip-formats.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import { assemble } from './assemble.ts';
import { drawPicture, type Pen } from './canvas.ts';
import type { Skin } from './skin.ts';

/** A player's picture, decoded. */
export interface Strip {
  readonly image: ImageBitmap;
  readonly grid: TileGrid;
}

/** The neighbourhood whose shape looks as each of our tiles does. */
const NEIGHBOURHOODS: Readonly<Record<Tile, number>> = {
  centre: 0b11111111,
  edge: 0b11000111,
  'outer-corner': 0b00000111,
  'inner-corner': 0b11011111,
  isolated: 0,
};

export async function decodeStrip(bytes: Uint8Array): Promise<Result<Strip>> {
  const grid = checkStrip(bytes);
  if (!grid.ok) return grid;
  const image = await createImageBitmap(new Blob([bytes as BlobPart])).catch(() => null);
  return image ? succeed({ image, grid: grid.value }) : fail('brokenPng');
}

export function pixelsOf({ image }: Strip): Uint8ClampedArray {
  const { width, height } = image;
  const pen = drawPicture(width, height, (pen) => pen.drawImage(image, 0, 0)).getContext('2d') as Pen;
  return pen.getImageData(0, 0, width, height).data;
}

/** Without a layout that suits its shape, the picture has the first that does. */
export function skinOf(
  id: string,
  { image, grid }: Strip,
  { layout: named, facings }: Partial<StripFormat>,
): Skin {
  const suited = stripFormatsFor(grid);
  const layout = { layout: suited.find((each) => each === named) ?? suited[0], facings };
  const { size, columns } = grid;
  const tileAt = ({ column, row }: Omit<Cut, 'turns'>): OffscreenCanvas =>
    drawPicture(size, size, (pen) => pen.drawImage(image, -column * size, -row * size));
  const nativeSize = layout.layout === 'dual-grid' ? 2 * size : size;
  const drawShape = (shape: number): OffscreenCanvas =>
    assemble(nativeSize, (corner) => {
      const cut = cutOf(layout, grid, shape, corner);
      return { tile: tileAt(cut), turns: cut.turns };
    });
  const isOurs = layout.layout === 'minroob';
  return {
    id,
    nativeSize,
    foreign: isOurs ? undefined : { layout, drawShape },
    paint(pen, tile): void {
      const at = TILES.indexOf(tile);
      pen.imageSmoothingEnabled = false;
      pen.drawImage(
        isOurs
          ? tileAt({ column: at % columns, row: Math.floor(at / columns) })
          : drawShape(shapeOf(NEIGHBOURHOODS[tile])),
        0,
        0,
        1,
        1,
      );
    },
  };
}
