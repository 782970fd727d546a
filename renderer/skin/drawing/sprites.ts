import { neighbourhoodOf } from '#shared/autotile/masks.ts';
import { shapeOf } from '#shared/autotile/shapes.ts';
import { KINDS, type Kind, type Piece, squaresOf } from '#shared/blocks/pieces.ts';
import { kindOf, type Well } from '#shared/blocks/well.ts';
import type { Atlas, Finish } from './atlas.ts';
import { BLOCK_FACE } from './block-finishes.ts';

const COLOURS: Readonly<Record<Kind, readonly number[]>> = {
  I: [58, 190, 208],
  O: [240, 196, 62],
  T: [164, 116, 222],
  S: [112, 190, 92],
  Z: [232, 102, 102],
  J: [82, 136, 232],
  L: [243, 148, 62],
};

export function colourOf(kind: Kind): string {
  return `rgb(${COLOURS[kind]})`;
}

function brightnessAt(pixels: Uint8ClampedArray, at: number): number {
  return 0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2];
}

const meanBrightness = new WeakMap<Atlas, number>();

function meanBrightnessOf(atlas: Atlas): number {
  if (!meanBrightness.has(atlas)) {
    const pixels = atlas.tile('centre').getContext('2d')?.getImageData(0, 0, atlas.size, atlas.size)
      .data as Uint8ClampedArray;
    let sum = 0;
    for (let at = 0; at < pixels.length; at += 4) sum += brightnessAt(pixels, at);
    meanBrightness.set(atlas, (4 * sum) / pixels.length);
  }
  return meanBrightness.get(atlas) as number;
}

/** Keeps only how each pixel differs from the skin's usual brightness, so any skin gives the same clear colours. */
function tinted(colour: readonly number[]): Finish {
  return {
    apply(pen, shape, atlas): void {
      const mean = meanBrightnessOf(atlas);
      BLOCK_FACE.apply(pen, shape, atlas);
      const image = pen.getImageData(0, 0, atlas.size, atlas.size);
      for (let at = 0; at < image.data.length; at += 4) {
        const relief = brightnessAt(image.data, at) - mean;
        for (let channel = 0; channel < 3; channel++) image.data[at + channel] = colour[channel] + relief;
      }
      pen.putImageData(image, 0, 0);
    },
  };
}

const TINTS = new Map(KINDS.map((kind) => [kind, tinted(COLOURS[kind])]));

export interface Sprite {
  readonly image: OffscreenCanvas;
  readonly x: number;
  readonly y: number;
}

function spriteAt(
  atlas: Atlas,
  kind: Kind,
  x: number,
  y: number,
  isJoined: (x: number, y: number) => boolean,
): Sprite {
  return {
    image: atlas.shape(shapeOf(neighbourhoodOf((dx, dy) => isJoined(x + dx, y + dy))), TINTS.get(kind)),
    x,
    y,
  };
}

export function pieceSprites(atlas: Atlas, piece: Piece): Sprite[] {
  const squares = squaresOf(piece);
  const isJoined = (x: number, y: number): boolean =>
    squares.some((square) => square[0] === x && square[1] === y);
  return squares.map(([x, y]) => spriteAt(atlas, piece.kind, x, y, isJoined));
}

export function wellSprites(atlas: Atlas, well: Well): Sprite[] {
  return well.flatMap((row, y) =>
    row.flatMap((cell, x) =>
      cell ? [spriteAt(atlas, kindOf(cell), x, y, (otherX, otherY) => well[otherY]?.[otherX] === cell)] : [],
    ),
  );
}

/** Draws every whole piece's sprites now, and not in the frame that first needs them. */
export function prepareSprites(atlas: Atlas): void {
  for (const kind of KINDS)
    for (const facing of [0, 1, 2, 3] as const) pieceSprites(atlas, { kind, facing, x: 0, y: 0 });
}
