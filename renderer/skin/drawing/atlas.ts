import { TILES, type Tile } from '#shared/autotile/masks.ts';
import { ATLAS_COLUMNS, ATLAS_ROWS, SHAPES } from '#shared/autotile/shapes.ts';
import { assemble } from './assemble.ts';
import { drawPicture, type Pen } from './canvas.ts';
import type { Skin } from './skin.ts';

/** Up to this size a drawing is pixel art, and is enlarged without smoothing. */
const LARGEST_PIXEL_ART = 64;
const ATLASES_KEPT = 10;
/** As a share of a tile. The style of `.ground.raised` has it too. */
export const MARGIN = 0.25;

/** A way to draw a shape differently, as a part of a block or in a piece's colour. */
export interface Finish {
  /** It reaches beyond the cell, into a margin on every side. */
  readonly hasMargin?: boolean;
  apply(pen: Pen, shape: OffscreenCanvas, atlas: Atlas): void;
}

/** A skin's 47 shapes at one size in device pixels. Each is drawn once, when it is first needed. */
export class Atlas {
  readonly size: number;
  /** The room around a cell for its block's sides and shadow. */
  readonly margin: number;
  readonly sideColour: string | undefined;
  readonly #skin: Skin;
  readonly #isDark: boolean;
  readonly #tiles = new Map<Tile, OffscreenCanvas>();
  readonly #shapes = new Map<Finish | undefined, OffscreenCanvas[]>();

  constructor(skin: Skin, isDark: boolean, size: number) {
    this.size = size;
    this.margin = Math.round(size * MARGIN);
    this.sideColour = skin.sideColour?.(isDark);
    this.#skin = skin;
    this.#isDark = isDark;
  }

  /** One of the five tiles. */
  tile(tile: Tile): OffscreenCanvas {
    return this.#scaled(this.#source(tile));
  }

  shape(shape: number, finish?: Finish): OffscreenCanvas {
    const drawn = this.#shapes.get(finish) ?? [];
    this.#shapes.set(finish, drawn);
    drawn[shape] ??= finish ? this.#finished(shape, finish) : this.#assemble(shape);
    return drawn[shape];
  }

  /** All 47 shapes in one picture. */
  sheet(): OffscreenCanvas {
    const { size } = this;
    return drawPicture(ATLAS_COLUMNS * size, ATLAS_ROWS * size, (pen) => {
      for (const shape of SHAPES.keys()) {
        pen.drawImage(
          this.shape(shape),
          (shape % ATLAS_COLUMNS) * size,
          Math.floor(shape / ATLAS_COLUMNS) * size,
        );
      }
    });
  }

  /** The five tiles side by side. */
  strip(): OffscreenCanvas {
    return drawPicture(TILES.length * this.size, this.size, (pen) => {
      for (const [at, tile] of TILES.entries()) pen.drawImage(this.tile(tile), at * this.size, 0);
    });
  }

  #finished(shape: number, finish: Finish): OffscreenCanvas {
    const margin = finish.hasMargin ? this.margin : 0;
    return drawPicture(this.size + 2 * margin, this.size + 2 * margin, (pen) => {
      pen.translate(margin, margin);
      finish.apply(pen, this.shape(shape), this);
    });
  }

  #source(tile: Tile): OffscreenCanvas {
    const size = this.#skin.nativeSize ?? this.size;
    const source =
      this.#tiles.get(tile) ??
      drawPicture(size, size, (pen) => {
        pen.scale(size, size);
        this.#skin.paint(pen, tile, this.#isDark);
      });
    this.#tiles.set(tile, source);
    return source;
  }

  #assemble(shape: number): OffscreenCanvas {
    const whole =
      this.#skin.foreign?.drawShape(shape) ??
      assemble(this.#skin.nativeSize ?? this.size, (corner) => {
        const { tile, turns } = SHAPES[shape].quarters[corner];
        return { tile: this.#source(tile), turns };
      });
    return this.#scaled(whole);
  }

  #scaled(picture: OffscreenCanvas): OffscreenCanvas {
    const { size } = this;
    if (picture.width === size) return picture;
    return drawPicture(size, size, (pen) => {
      pen.imageSmoothingEnabled =
        picture.width > Math.min(LARGEST_PIXEL_ART, size) && size % picture.width !== 0;
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(picture, 0, 0, size, size);
    });
  }
}

const recent = new Map<string, Atlas>();

/** Boards of one size share an atlas. Those not used lately are let go, as a resized window leaves many. */
export function atlasOf(skin: Skin, isDark: boolean, size: number): Atlas {
  const key = `${skin.id} ${skin.foreign?.layout.layout} ${isDark} ${size}`;
  const atlas = recent.get(key) ?? new Atlas(skin, isDark, size);
  recent.delete(key);
  recent.set(key, atlas);
  for (const old of [...recent.keys()].slice(0, -ATLASES_KEPT)) recent.delete(old);
  return atlas;
}
