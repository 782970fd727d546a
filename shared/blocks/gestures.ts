import type { PlayAction } from './controls.ts';

/** In pixels and milliseconds. */
export interface TouchPoint {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

const FLICK = { speed: 1.2, windowMs: 120, distance: 50 };
const TAP = { distance: 14, ms: 250 };
/** A stroke this much steeper than it is wide is not meant to move the piece sideways. */
const STEEP = 2;

/** Turns the path of one finger into presses. */
export class Gesture {
  readonly #points: TouchPoint[];
  readonly #cellSize: number;
  /** Where the finger was when the piece last moved. */
  #anchor: { x: number; y: number };
  #hasStrayed = false;

  constructor(start: TouchPoint, cellSize: number) {
    this.#points = [start];
    this.#cellSize = cellSize;
    this.#anchor = { x: start.x, y: start.y };
  }

  move(point: TouchPoint): PlayAction[] {
    const [start] = this.#points;
    const before = this.#points[this.#points.length - 1];
    this.#points.push(point);
    this.#hasStrayed ||= Math.hypot(point.x - start.x, point.y - start.y) >= TAP.distance;
    const recent = this.#recent();
    if (Math.abs(recent.dy) > STEEP * Math.abs(recent.dx)) this.#anchor.x += point.x - before.x;
    if (Math.abs(recent.dx) > STEEP * Math.abs(recent.dy)) this.#anchor.y += point.y - before.y;
    this.#anchor.y = Math.min(this.#anchor.y, point.y);
    if (!this.#hasStrayed) return [];
    const columns = Math.trunc((point.x - this.#anchor.x) / this.#cellSize);
    const rows = Math.trunc((point.y - this.#anchor.y) / this.#cellSize);
    this.#anchor = {
      x: this.#anchor.x + columns * this.#cellSize,
      y: this.#anchor.y + rows * this.#cellSize,
    };
    return [
      ...Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'),
      ...Array(rows).fill('soft-drop'),
    ];
  }

  end(point: TouchPoint): PlayAction[] {
    const moves = this.move(point);
    const [start] = this.#points;
    if (!this.#hasStrayed) return point.time - start.time < TAP.ms ? ['cw'] : [];
    const { dx, dy, ms } = this.#recent();
    const isFlick = Math.abs(dy) >= Math.max(FLICK.distance, Math.abs(dx), FLICK.speed * ms);
    if (!isFlick) return moves;
    return [dy > 0 ? 'hard-drop' : 'hold'];
  }

  /** How far the finger went in the last moments. Between samples it is taken to move evenly. */
  #recent(): { dx: number; dy: number; ms: number } {
    const points = this.#points;
    const last = points[points.length - 1];
    const since = Math.max(last.time - FLICK.windowMs, points[0].time);
    const at = Math.max(
      points.findIndex(({ time }) => time > since),
      1,
    );
    const [a, b] = [points[at - 1], points[at]];
    const share = b.time > a.time ? (since - a.time) / (b.time - a.time) : 0;
    return {
      dx: last.x - a.x - share * (b.x - a.x),
      dy: last.y - a.y - share * (b.y - a.y),
      ms: last.time - since,
    };
  }
}
