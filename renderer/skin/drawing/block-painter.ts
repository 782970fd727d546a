import { SHAPES, shapeOf } from '#shared/autotile/shapes.ts';
import { EMPTY, type FilledMap, TileMap } from '#shared/autotile/tile-map.ts';
import { range } from '#shared/values.ts';
import type { Atlas } from './atlas.ts';
import { BLOCK_FACE, type BlockBody, FACE_LIFT } from './block-finishes.ts';

/** How a block goes: a safe one falls away, a mine's bursts open, and a ruled-out one sinks flat. */
export interface BlockExit {
  readonly kind: 'fall' | 'burst' | 'sink';
  readonly delayMs: number;
}

/** Where a map has no block, it may have a polished one, or no cell at all. */
export interface BlockMap extends FilledMap {
  readonly others?: readonly ('polished' | 'missing' | null)[];
}

const EXIT_MS = { fall: 380, burst: 260, sink: 260 };
const LONE = shapeOf(0);
const SURROUNDED = 0xff;
const GRID = '#8a8a8a26';

/** Keeps a canvas showing a map as blocks. It draws when they change, and for as long as one is on its way out. */
export class BlockPainter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #atlas: Atlas;
  readonly #polished: Atlas;
  readonly #body: BlockBody;
  readonly #map: TileMap;
  /** From far to near. */
  readonly #order: readonly number[];
  readonly #leaving = new Map<number, { readonly kind: BlockExit['kind']; readonly startsAt: number }>();
  #filled: readonly boolean[];
  #others: BlockMap['others'];
  #frame = 0;

  constructor(canvas: HTMLCanvasElement, atlas: Atlas, polished: Atlas, map: BlockMap, body: BlockBody) {
    const { width, height } = map;
    canvas.width = width * atlas.size + 2 * atlas.margin;
    canvas.height = height * atlas.size + 2 * atlas.margin;
    this.#pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.#atlas = atlas;
    this.#polished = polished;
    this.#others = map.others;
    this.#body = body;
    this.#map = new TileMap(map);
    this.#filled = map.filled;
    const inOrder = (count: number, way: number): number[] =>
      way > 0 ? range(count) : range(count).reverse();
    this.#order = inOrder(height, body.depth.y).flatMap((y) =>
      inOrder(width, body.depth.x).map((x) => y * width + x),
    );
    this.#paint(0);
  }

  /** Without `exitOf` the blocks that have gone are gone at once. */
  show({ filled, others }: Pick<BlockMap, 'filled' | 'others'>, exitOf?: (cell: number) => BlockExit): void {
    const now = performance.now();
    const changed = range(filled.length).filter(
      (cell) => filled[cell] !== this.#filled[cell] || others?.[cell] !== this.#others?.[cell],
    );
    [this.#filled, this.#others] = [filled, others];
    if (changed.length === 0) return;
    if (exitOf && !changed.some((cell) => filled[cell]))
      for (const cell of changed) {
        const { kind, delayMs } = exitOf(cell);
        this.#leaving.set(cell, { kind, startsAt: now + delayMs });
      }
    else {
      for (const cell of [...changed, ...this.#leaving.keys()]) this.#map.set(cell, filled[cell]);
      this.#leaving.clear();
      this.#paint(now);
    }
    this.stop();
    if (this.#leaving.size > 0) this.#frame = requestAnimationFrame(this.#animate);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }

  readonly #animate = (): void => {
    const now = performance.now();
    const started = [...this.#leaving].filter(([, { startsAt }]) => startsAt <= now);
    for (const [cell, { kind, startsAt }] of started) {
      this.#map.set(cell, false);
      if (now >= startsAt + EXIT_MS[kind]) this.#leaving.delete(cell);
    }
    if (started.length > 0) this.#paint(now, this.#areaAround(started.map(([cell]) => cell)));
    if (this.#leaving.size > 0) this.#frame = requestAnimationFrame(this.#animate);
  };

  /** All that can change as these cells' blocks go: the near halves of their neighbours take other shapes. */
  #areaAround(cells: readonly number[]): DOMRect {
    const { size, margin } = this.#atlas;
    const corners = cells.map((cell) => this.#cornerOf(cell));
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [left, top, reach] = [Math.min(...xs), Math.min(...ys), 2 * (size + margin)];
    return new DOMRect(
      left - (size >> 1),
      top - (size >> 1),
      Math.max(...xs) - left + reach,
      Math.max(...ys) - top + reach,
    );
  }

  #paint(now: number, area = new DOMRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height)): void {
    const [pen, atlas, { shadow, sides }] = [this.#pen, this.#atlas, this.#body];
    const { shapes } = this.#map;
    const blockAt = (cell: number): [Atlas, number] =>
      shapes[cell] === EMPTY ? [this.#polished, LONE] : [atlas, shapes[cell]];
    const span = atlas.size + 2 * atlas.margin;
    const standing = this.#order.filter((cell) => {
      const [x, y] = this.#cornerOf(cell);
      return (
        (shapes[cell] !== EMPTY || this.#others?.[cell] === 'polished') &&
        x < area.right &&
        y < area.bottom &&
        x + span > area.x &&
        y + span > area.y
      );
    });
    const exposed = standing.filter((cell) => SHAPES[blockAt(cell)[1]].neighbourhood !== SURROUNDED);
    pen.save();
    pen.beginPath();
    pen.rect(area.x, area.y, area.width, area.height);
    pen.clip();
    pen.clearRect(area.x, area.y, area.width, area.height);
    this.#paintGrid();
    for (const finish of [shadow, sides])
      for (const cell of exposed) {
        const [source, shape] = blockAt(cell);
        pen.drawImage(source.shape(shape, finish), ...this.#cornerOf(cell));
      }
    for (const cell of standing) this.#paintFace(...blockAt(cell), ...this.#cornerOf(cell));
    for (const [cell, { kind, startsAt }] of this.#leaving)
      if (shapes[cell] === EMPTY)
        this.#paintLeaving(cell, kind, Math.min((now - startsAt) / EXIT_MS[kind], 1));
    pen.restore();
  }

  /** As a background of a slanted board, it would cost more than all else on it. */
  #paintGrid(): void {
    const [pen, { size, margin }, { width, height }] = [this.#pen, this.#atlas, this.#map.frame];
    pen.fillStyle = GRID;
    for (let x = 1; x < width; x++) pen.fillRect(margin + x * size, margin, 1, height * size);
    for (let y = 1; y < height; y++) pen.fillRect(margin, margin + y * size, width * size, 1);
    for (const [cell, other] of this.#others?.entries() ?? []) {
      const [x, y] = this.#cornerOf(cell);
      if (other === 'missing') pen.clearRect(margin + x, margin + y, size + 1, size + 1);
    }
  }

  /** Of the cell with its margin. */
  #cornerOf(cell: number): [number, number] {
    const [{ size }, { width }] = [this.#atlas, this.#map.frame];
    return [(cell % width) * size, Math.floor(cell / width) * size];
  }

  #paintFace(atlas: Atlas, shape: number, x: number, y: number): void {
    const [{ size, margin }, { depth }] = [atlas, this.#body];
    const lift = (part: number): number => margin + Math.round(-FACE_LIFT * part * size);
    this.#pen.drawImage(atlas.shape(shape, BLOCK_FACE), x + lift(depth.x), y + lift(depth.y));
  }

  /** `share` runs from 0 to 1. */
  #paintLeaving(cell: number, kind: BlockExit['kind'], share: number): void {
    const [pen, { size, margin }] = [this.#pen, this.#atlas];
    const [x, y] = this.#cornerOf(cell);
    const half = size / 2 + margin;
    const scale = { fall: 1 - 0.6 * share, burst: 1 + 0.4 * share, sink: 1 - 0.12 * share }[kind];
    pen.save();
    pen.globalAlpha = kind === 'fall' ? 1 - share ** 3 : 1 - share;
    pen.translate(x + half, y + half + (kind === 'fall' ? 0.6 * size * share ** 2 : 0));
    if (kind === 'fall') pen.rotate((cell % 2 ? 0.7 : -0.7) * share ** 2);
    pen.scale(scale, scale);
    if (kind === 'fall') pen.drawImage(this.#atlas.shape(LONE, this.#body.sides), -half, -half);
    this.#paintFace(this.#atlas, LONE, -half, -half);
    pen.restore();
  }
}
