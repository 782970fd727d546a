// A tile is turned to make shapes, so it cannot hold light from one side. These add that, and thickness, to any skin.
import type { Finish } from './atlas.ts';
import type { Pen } from './canvas.ts';

/** From a block's face to its foot, in cells of its own board. */
export interface Depth {
  readonly x: number;
  readonly y: number;
}

/** How much of the depth the face stands out in front of its cell. It is no more than a coast leaves free. */
export const FACE_LIFT = 0.27;
const BEVEL = 0.055;
/** The skin's own edge runs this far down a side that has a colour of its own, as turf does over soil. */
const LIP = 0.38;

/** Paints only over what is already there. */
function tint(pen: Pen, colour: string, corners: readonly number[][], size: number): void {
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x * size, y * size);
  pen.fill();
  pen.globalCompositeOperation = 'source-over';
}

function rectangle(left: number, top: number, right: number, bottom: number): number[][] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

const EVERYWHERE = rectangle(-1, -1, 2, 2);

/** Bevelled, so that single blocks can be counted in any skin. */
export const BLOCK_FACE: Finish = {
  apply(pen, shape, { size }): void {
    const bevel = Math.max(BEVEL, 1 / size);
    pen.drawImage(shape, 0, 0);
    const sheen = pen.createLinearGradient(0, 0, 0.6 * size, size);
    sheen.addColorStop(0, '#ffffff24');
    sheen.addColorStop(0.5, '#80808000');
    sheen.addColorStop(1, '#00000014');
    Object.assign(pen, { globalCompositeOperation: 'source-atop', fillStyle: sheen }).fillRect(
      0,
      0,
      size,
      size,
    );
    tint(pen, '#fdffd945', rectangle(0, 0, 1, bevel), size);
    tint(pen, '#fdffd92e', rectangle(0, bevel, bevel, 1), size);
    tint(pen, '#00000033', rectangle(0, 1 - 0.7 * bevel, 1, 1), size);
    tint(pen, '#00000029', rectangle(1 - 0.7 * bevel, 0, 1, 1), size);
  },
};

/** The shape at every pixel of the way from one share of the depth to another. */
function sweep(pen: Pen, shape: OffscreenCanvas, { x, y }: Depth, from: number, to: number): void {
  const steps = Math.ceil(Math.max(Math.abs(x), Math.abs(y)) * shape.width * (from - to));
  for (let step = 0; step <= steps; step++) {
    const way = (from + ((to - from) * step) / steps - FACE_LIFT) * shape.width;
    pen.drawImage(shape, Math.round(x * way), Math.round(y * way));
  }
}

function sidesOf(depth: Depth): Finish {
  // The corner at which the two sides that can be seen meet.
  const [x, y] = [Number(depth.x > 0) - FACE_LIFT * depth.x, Number(depth.y > 0) - FACE_LIFT * depth.y];
  const along = (share: number, across = 0): number[] => [x + share * depth.x + across, y + share * depth.y];
  const sideways = Math.sign(depth.x);
  return {
    hasMargin: true,
    apply(pen, shape, { size, sideColour }): void {
      sweep(pen, shape, depth, 1, sideColour ? LIP : 0);
      if (sideColour) {
        tint(pen, sideColour, EVERYWHERE, size);
        sweep(pen, shape, depth, LIP, 0);
      }
      const level = [along(-9), along(9), along(9, -9 * sideways), along(-9, -9 * sideways)];
      const upright = [along(-9), along(9), along(9, 9 * sideways), along(-9, 9 * sideways)];
      tint(pen, depth.y < 0 ? '#ffe9944d' : '#0000002b', level, size);
      tint(pen, sideways > 0 ? '#0000004d' : '#0000001a', upright, size);
      tint(pen, '#00000030', [along(-1), along(2), along(2, 1.4 / size), along(-1, 1.4 / size)], size);
    },
  };
}

function shadowOf(depth: Depth): Finish {
  return {
    hasMargin: true,
    apply(pen, shape, { size }): void {
      // The shape itself is drawn out of sight.
      const away = 4 * size;
      pen.shadowColor = '#1d160a70';
      pen.shadowBlur = 0.11 * size;
      pen.shadowOffsetX = away + (0.5 * depth.x + 0.04) * size;
      pen.shadowOffsetY = (0.35 * depth.y + 0.1) * size;
      pen.drawImage(shape, -away, 0);
    },
  };
}

/** What lies behind the faces, in the order in which it is drawn. */
export interface BlockBody {
  readonly depth: Depth;
  readonly shadow: Finish;
  readonly sides: Finish;
}

/** An atlas keeps its pictures by finish, so a body is made once and shared. */
export function blockBody(x: number, y: number): BlockBody {
  const depth = { x, y };
  return { depth, shadow: shadowOf(depth), sides: sidesOf(depth) };
}
