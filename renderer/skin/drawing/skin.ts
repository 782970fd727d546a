import type { Tile } from '#shared/autotile/masks.ts';
import type { StripFormat } from '#shared/autotile/strip-formats.ts';
import type { Pen } from './canvas.ts';

/** A skin as this display shows it. */
export interface Paint {
  readonly skin: Skin;
  readonly isDark: boolean;
  readonly pixelRatio: number;
  /** Found mines stay, as blocks in this skin. */
  readonly polished?: Skin;
}

/** What a sculpture is made of. */
export interface Carving {
  readonly stone: Skin;
  readonly polished: Skin;
}

/** Five tiles, from which every shape is cut. */
export interface Skin {
  readonly id: string;
  /** For a picture in another layout than ours, which makes its shapes itself. */
  readonly foreign?: { readonly layout: StripFormat; drawShape(shape: number): OffscreenCanvas };
  /** The size in pixels that its tiles were drawn at; null for one that is drawn anew at any size. */
  readonly nativeSize: number | null;
  /** The colour of a block's sides. Without it they carry on the colours of the face's edge. */
  sideColour?(isDark: boolean): string;
  /** Draws one tile into the square from 0,0 to 1,1. */
  paint(pen: Pen, tile: Tile, isDark: boolean): void;
}
