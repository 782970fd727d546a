import { type Piece, squaresOf } from '#shared/blocks/pieces.ts';
import type { BlocksEvent, BlocksState } from '#shared/blocks/state.ts';
import { HIDDEN_ROWS, landing, VISIBLE_ROWS, type Well, WIDTH } from '#shared/blocks/well.ts';
import type { Atlas } from '../../skin/drawing/atlas.ts';
import { drawPicture } from '../../skin/drawing/canvas.ts';
import type { Sprite } from '../../skin/drawing/sprites.ts';
import { colourOf, pieceSprites, prepareSprites, wellSprites } from '../../skin/drawing/sprites.ts';

/** One row above the well is shown, so that a new piece is seen whole. */
const SHOWN_ROWS = VISIBLE_ROWS + 1;
const TOP_ROW = HIDDEN_ROWS - 1;

const FLASH_MS = 260;
const TRAIL_MS = 150;
const GHOST_OPACITY = 0.3;

/** Something that fades over `ms` of the game's time. */
interface Effect {
  readonly since: number;
  readonly ms: number;
  draw(left: number): void;
}

export class WellPainter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #atlas: Atlas;
  readonly #grid: OffscreenCanvas;
  #stack: { readonly well: Well | null; readonly sprites: readonly Sprite[] } | null = null;
  #falling: { readonly piece: Piece | null; readonly sprites: readonly Sprite[] } = {
    piece: null,
    sprites: [],
  };
  #effects: Effect[] = [];

  constructor(canvas: HTMLCanvasElement, atlas: Atlas) {
    const { size } = atlas;
    canvas.width = WIDTH * size;
    canvas.height = SHOWN_ROWS * size;
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#atlas = atlas;
    this.#grid = drawPicture(canvas.width, canvas.height, (pen) => {
      const line = Math.max(Math.round(size / 40), 1);
      pen.fillStyle = '#8888881f';
      for (let x = 1; x < WIDTH; x++) pen.fillRect(x * size, size, line, canvas.height);
      for (let y = 1; y < SHOWN_ROWS; y++) pen.fillRect(0, y * size, canvas.width, line);
      pen.fillRect(0, 0, canvas.width, size);
    });
    prepareSprites(atlas);
  }

  animate(event: BlocksEvent, since: number): void {
    if (event.type === 'hard-drop')
      this.#effects.push({
        since,
        ms: TRAIL_MS,
        draw: (left) => this.#drawTrail(event.from, event.to, left),
      });
    if (event.type === 'lock' && event.rows.length > 0)
      this.#effects.push({ since, ms: FLASH_MS, draw: (left) => this.#drawFlash(event.rows, left) });
  }

  /** Draws only what has changed. */
  draw(game: BlocksState | null): void {
    const [well, piece] = [game?.well ?? null, game && !game.ending ? game.piece : null];
    if (well !== this.#stack?.well || this.#effects.length > 0) this.#drawStack(well);
    else if (piece !== this.#falling.piece) this.#erase(this.#falling.sprites);
    else return;
    const ghost = well && piece ? pieceSprites(this.#atlas, landing(well, piece)) : [];
    const solid = piece ? pieceSprites(this.#atlas, piece) : [];
    this.#drawSprites(ghost, GHOST_OPACITY);
    this.#drawSprites(solid, 1);
    this.#falling = { piece, sprites: [...ghost, ...solid] };
    const time = game?.time ?? 0;
    this.#effects = this.#effects.filter(({ since, ms }) => piece && time >= since && time < since + ms);
    for (const { since, ms, draw } of this.#effects) draw(1 - (time - since) / ms);
    this.#pen.globalAlpha = 1;
  }

  #drawStack(well: Well | null): void {
    if (well !== this.#stack?.well)
      this.#stack = { well, sprites: well ? wellSprites(this.#atlas, well) : [] };
    this.#pen.clearRect(0, 0, this.#grid.width, this.#grid.height);
    this.#pen.drawImage(this.#grid, 0, 0);
    this.#drawSprites(this.#stack.sprites, 1);
  }

  /** A piece and its ghost cover only empty cells, so the grid is all that lies beneath them. */
  #erase(sprites: readonly Sprite[]): void {
    const { size } = this.#atlas;
    for (const { x, y } of sprites) {
      const cell = [x * size, (y - TOP_ROW) * size, size, size] as const;
      this.#pen.clearRect(...cell);
      this.#pen.drawImage(this.#grid, ...cell, ...cell);
    }
  }

  #drawSprites(sprites: readonly Sprite[], opacity: number): void {
    const { size } = this.#atlas;
    this.#pen.globalAlpha = opacity;
    for (const { image, x, y } of sprites) this.#pen.drawImage(image, x * size, (y - TOP_ROW) * size);
  }

  #drawTrail(from: Piece, to: Piece, left: number): void {
    const { size } = this.#atlas;
    const height = (to.y - from.y) * left * size;
    this.#pen.globalAlpha = 0.25 * left;
    this.#pen.fillStyle = colourOf(to.kind);
    const tops = new Map(squaresOf(to).sort((a, b) => b[1] - a[1]));
    for (const [x, y] of tops) this.#pen.fillRect(x * size, (y - TOP_ROW) * size - height, size, height);
  }

  #drawFlash(rows: readonly number[], left: number): void {
    const { size } = this.#atlas;
    const height = size * Math.min(1.6 * left, 1);
    this.#pen.globalAlpha = Math.min(1.3 * left, 1);
    this.#pen.fillStyle = '#ffe98a';
    for (const y of rows)
      this.#pen.fillRect(0, (y - TOP_ROW + 0.5) * size - height / 2, WIDTH * size, height);
  }
}
