import type { Pen } from '../drawing/canvas.ts';
import type { Skin } from '../drawing/skin.ts';
import { disc, fill, inEveryQuarter, land } from './coast.ts';

const DAY = {
  soil: '#b98a55',
  rim: '#5c9c45',
  glow: '#c3e892',
  furrow: '#84c25f',
  grass: '#93cf6b',
  leaf: '#7ab957',
  petal: '#fffdf0',
  heart: '#f6c945',
};
const NIGHT = {
  soil: '#5d4630',
  rim: '#275c3b',
  glow: '#6bb57a',
  furrow: '#38764b',
  grass: '#418455',
  leaf: '#35714a',
  petal: '#bfe0cb',
  heart: '#d9b84d',
};
const BEND = 0.3;

function tuft(pen: Pen, x: number, y: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 0.018;
  pen.lineCap = 'round';
  pen.beginPath();
  for (const lean of [-1, 0, 1]) {
    pen.moveTo(x + lean * 0.016, y);
    pen.quadraticCurveTo(x + lean * 0.018, y - 0.03, x + lean * 0.04, y - 0.062 + Math.abs(lean) * 0.016);
  }
  pen.stroke();
}

function daisy(pen: Pen, x: number, y: number, { petal, heart }: typeof DAY): void {
  for (let at = 0; at < 5; at++) {
    disc(
      pen,
      x + 0.021 * Math.sin(at * 0.4 * Math.PI),
      y - 0.021 * Math.cos(at * 0.4 * Math.PI),
      0.014,
      petal,
    );
  }
  disc(pen, x, y, 0.012, heart);
}

export const meadow: Skin = {
  id: 'meadow',
  nativeSize: null,
  paint(pen, tile, isDark): void {
    const colours = isDark ? NIGHT : DAY;
    fill(pen, land(tile, 0.062, BEND), colours.soil);
    fill(pen, land(tile, 0.076, BEND), colours.rim);
    fill(pen, land(tile, 0.098, BEND), colours.glow);
    const top = land(tile, 0.122, BEND);
    fill(pen, top, colours.furrow);
    pen.clip(top);
    fill(pen, land('isolated', 0.022, 0.2), colours.grass);
    // Grass stands upright, so only the centre has it: that tile is never turned.
    if (tile === 'centre') {
      tuft(pen, 0.24, 0.3, colours.leaf);
      tuft(pen, 0.74, 0.8, colours.leaf);
    }
    if (tile === 'edge') daisy(pen, 0.24, 0.77, colours);
    if (tile === 'outer-corner') daisy(pen, 0.27, 0.73, colours);
    if (tile === 'isolated') daisy(pen, 0.7, 0.3, colours);
    inEveryQuarter(pen, () => disc(pen, 0.37, 0.2, 0.011, colours.leaf));
  },
};
