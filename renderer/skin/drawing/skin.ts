import type { Tile } from '#shared/autotile/masks.ts';
import type { Pen } from './canvas.ts';

/** A skin as this display shows it. */
export interface Paint {
  readonly skin: Skin;
  readonly isDark: boolean;
  readonly pixelRatio: number;
}

/** Five tiles, and nothing else: every shape is cut from them. */
export interface Skin {
  readonly id: string;
  /** The size in pixels that its tiles were drawn at; null for one that is drawn anew at any size. */
  readonly nativeSize: number | null;
  /** Draws one tile into the square from 0,0 to 1,1. */
  paint(pen: Pen, tile: Tile, isDark: boolean): void;
}
