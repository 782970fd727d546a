import { neighbourhoodOf } from './masks.ts';
import { shapeOf } from './shapes.ts';

export const EMPTY = -1;

export interface MapFrame {
  readonly width: number;
  readonly height: number;
  /** Whether the land goes on beyond the border, so that it has no coast there. */
  readonly isBorderFilled: boolean;
}

/** A map as plain data, its cells in row order. */
export interface FilledMap extends MapFrame {
  readonly filled: readonly boolean[];
}

/** A map of filled cells that keeps each cell's shape up to date. */
export class TileMap {
  readonly frame: MapFrame;
  /** Per cell, an index into `SHAPES`, or `EMPTY`. */
  readonly shapes: Int8Array;
  readonly #filled: Uint8Array;

  constructor({ filled, ...frame }: FilledMap) {
    this.frame = frame;
    this.#filled = Uint8Array.from(filled, Number);
    this.shapes = Int8Array.from(filled, (_, cell) => this.#workOut(cell));
  }

  /** Works out the cell and its eight neighbours again, and returns those whose shape changed. */
  set(cell: number, isFilled: boolean): number[] {
    if (this.#filled[cell] === Number(isFilled)) return [];
    this.#filled[cell] = Number(isFilled);
    const { width, height } = this.frame;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const changed: number[] = [];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const near = row * width + column;
        const shape = this.#workOut(near);
        if (shape !== this.shapes[near]) changed.push(near);
        this.shapes[near] = shape;
      }
    }
    return changed;
  }

  #workOut(cell: number): number {
    if (!this.#filled[cell]) return EMPTY;
    const { width, height, isBorderFilled } = this.frame;
    return shapeOf(
      neighbourhoodOf((dx, dy) => {
        const x = (cell % width) + dx;
        const y = Math.floor(cell / width) + dy;
        return x < 0 || y < 0 || x >= width || y >= height
          ? isBorderFilled
          : this.#filled[y * width + x] === 1;
      }),
    );
  }
}
