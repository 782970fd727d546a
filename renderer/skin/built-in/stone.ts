import type { Skin } from '../drawing/skin.ts';
import { disc, fill, inEveryQuarter, land } from './coast.ts';

const DAY = {
  outline: '#5f6470',
  kerb: '#d9dbdd',
  mortar: '#80858f',
  bevel: '#c6c9cd',
  slab: '#b2b6bd',
  fleck: '#9ea3ac',
  moss: '#86a865',
};
const NIGHT = {
  outline: '#2b303b',
  kerb: '#8590a3',
  mortar: '#353c49',
  bevel: '#6b7587',
  slab: '#5a6374',
  fleck: '#4b5363',
  moss: '#4f7a55',
};
const BEND = 0.17;

const SLAB = 'M.1 .025H.9L.975 .1V.9L.9 .975H.1L.025 .9V.1Z';
const FACE = 'M.118 .062H.882L.938 .118V.882L.882 .938H.118L.062 .882V.118Z';
const CRACK = 'M.062 .3L.14 .325L.19 .29L.27 .335L.19 .308L.143 .343L.062 .325Z';

export const stone: Skin = {
  id: 'stone',
  nativeSize: null,
  sideColour: (isDark) => (isDark ? NIGHT : DAY).fleck,
  paint(pen, tile, isDark): void {
    const colours = isDark ? NIGHT : DAY;
    fill(pen, land(tile, 0.06, BEND), colours.outline);
    fill(pen, land(tile, 0.076, BEND), colours.kerb);
    fill(pen, land(tile, 0.125, BEND), colours.mortar);
    pen.clip(land(tile, 0.14, BEND));
    fill(pen, new Path2D(SLAB), colours.bevel);
    fill(pen, new Path2D(FACE), colours.slab);
    if (tile === 'centre') fill(pen, new Path2D(CRACK), colours.fleck);
    inEveryQuarter(pen, (quarter) => {
      disc(pen, 0.3 + 0.03 * quarter, 0.22, 0.013, colours.fleck);
      disc(pen, 0.22, 0.42 - 0.05 * quarter, 0.008, colours.bevel);
    });
    if (tile !== 'outer-corner' && tile !== 'isolated') return;
    for (const [x, y, radius] of [
      [0.16, 0.84, 0.075],
      [0.26, 0.86, 0.045],
      [0.14, 0.74, 0.035],
    ]) {
      disc(pen, x, y, radius, colours.moss);
    }
  },
};
