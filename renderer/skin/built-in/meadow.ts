import type { Pen } from '../drawing/canvas.ts';
import type { Skin } from '../drawing/skin.ts';
import { disc, fill, land } from './coast.ts';

const DAY = {
  soil: '#a9773f',
  rim: '#5da343',
  glow: '#b4e585',
  grass: '#86cb5c',
  leaf: '#6db54b',
  petal: '#fffdf0',
  heart: '#f6c945',
};
const NIGHT = {
  soil: '#7d5a38',
  rim: '#2c7347',
  glow: '#74cb8b',
  grass: '#459f63',
  leaf: '#378653',
  petal: '#d5efdd',
  heart: '#e6c555',
};
const BEND = 0.19;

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
  sideColour: (isDark) => (isDark ? NIGHT : DAY).soil,
  paint(pen, tile, isDark): void {
    const colours = isDark ? NIGHT : DAY;
    fill(pen, land(tile, 0.062, BEND), colours.rim);
    fill(pen, land(tile, 0.088, BEND), colours.glow);
    const top = land(tile, 0.118, BEND);
    fill(pen, top, colours.grass);
    pen.clip(top);
    // Grass stands upright, so only the centre has it: that tile is never turned.
    if (tile === 'centre') {
      tuft(pen, 0.24, 0.3, colours.leaf);
      tuft(pen, 0.74, 0.8, colours.leaf);
    }
    if (tile === 'outer-corner') daisy(pen, 0.27, 0.73, colours);
    if (tile === 'isolated') daisy(pen, 0.7, 0.3, colours);
  },
};
