import { EMPTY, type FilledMap, TileMap } from '#shared/autotile/tile-map.ts';
import type { Atlas, Finish } from './atlas.ts';

/** Keeps a canvas showing a map, and draws only the cells whose shape changes. */
export class MapPainter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #atlas: Atlas;
  readonly #map: TileMap;
  readonly #finish: Finish | undefined;

  constructor(canvas: HTMLCanvasElement, atlas: Atlas, map: FilledMap, finish?: Finish) {
    canvas.width = map.width * atlas.size;
    canvas.height = map.height * atlas.size;
    this.#pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.#atlas = atlas;
    this.#map = new TileMap(map);
    this.#finish = finish;
    this.#draw(map.filled.keys());
  }

  show(filled: readonly boolean[]): void {
    this.#draw(new Set(filled.flatMap((isFilled, cell) => this.#map.set(cell, isFilled))));
  }

  #draw(cells: Iterable<number>): void {
    const { size } = this.#atlas;
    const { frame, shapes } = this.#map;
    for (const cell of cells) {
      const [x, y] = [cell % frame.width, Math.floor(cell / frame.width)];
      this.#pen.clearRect(x * size, y * size, size, size);
      if (shapes[cell] === EMPTY) continue;
      this.#pen.drawImage(this.#atlas.shape(shapes[cell], this.#finish), x * size, y * size);
    }
  }
}
