import type { Tile } from '#shared/autotile/masks.ts';
import type { Pen } from '../drawing/canvas.ts';

/** The land of a tile whose coast lies `inset` from the sea. Corners at any inset share one centre, `bend` in. */
export function land(tile: Tile, inset: number, bend: number): Path2D {
  const path = new Path2D();
  const hasSea = { north: tile === 'isolated', west: tile === 'isolated' || tile === 'outer-corner' };
  if (tile === 'centre') path.rect(-1, -1, 3, 3);
  else if (tile === 'inner-corner') {
    path.moveTo(-1, -1);
    path.lineTo(-1, 1 - inset);
    path.arc(0, 1, inset, -Math.PI / 2, 0);
    path.lineTo(inset, 2);
    path.lineTo(2, 2);
    path.lineTo(2, -1);
  } else {
    const [left, top] = [hasSea.west ? inset : -1, hasSea.north ? inset : -1];
    const right = hasSea.north ? 1 - inset : 2;
    path.roundRect(left, top, right - left, 1 - inset - top, bend - inset);
  }
  return path;
}

export function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Draws four times, a quarter turn apart. What is drawn so looks the same in a turned tile, and leaves no seam. */
export function inEveryQuarter(pen: Pen, draw: (quarter: number) => void): void {
  for (let quarter = 0; quarter < 4; quarter++) {
    draw(quarter);
    pen.transform(0, 1, -1, 0, 1, 0);
  }
}
