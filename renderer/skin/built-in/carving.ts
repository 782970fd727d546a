import type { Carving, Skin } from '../drawing/skin.ts';
import { disc, fill, inEveryQuarter, land } from './coast.ts';

export const STONE_COLOUR = '#b4b1a9';
export const POLISHED_COLOUR = '#eeab38';
const BEND = 0.09;
const INLAY = 'M.5 .29L.65 .5L.5 .71L.35 .5Z';
const GLEAM = 'M0 .42L.42 0H.62L0 .62ZM0 .7L.7 0H.76L0 .76Z';

const stone: Skin = {
  id: 'carving stone',
  nativeSize: null,
  paint(pen, tile, isDark): void {
    fill(pen, land(tile, 0.02, BEND), isDark ? '#7d7c7a' : '#98958d');
    fill(pen, land(tile, 0.04, BEND), isDark ? '#9a9995' : STONE_COLOUR);
    inEveryQuarter(pen, (quarter) => {
      disc(pen, 0.26 + 0.05 * quarter, 0.2, 0.014, '#0000001c');
      disc(pen, 0.19, 0.43 - 0.06 * quarter, 0.01, '#ffffff40');
      disc(pen, 0.42, 0.3 + 0.04 * quarter, 0.008, '#00000017');
    });
  },
};

/** Its inlay and its gleam tell it from stone without colour. */
const polished: Skin = {
  id: 'carving polished',
  nativeSize: null,
  paint(pen, tile): void {
    pen.clip(land(tile, 0.01, BEND));
    fill(pen, land(tile, 0, BEND), POLISHED_COLOUR);
    fill(pen, new Path2D(GLEAM), '#ffffff30');
    Object.assign(pen, { strokeStyle: '#8a530a', lineWidth: 0.06, lineJoin: 'round' }).stroke(
      new Path2D(INLAY),
    );
    fill(pen, new Path2D(INLAY), '#fffbe9');
  },
};

export const CARVING: Carving = { stone, polished };
