import type { Skin } from '../drawing/skin.ts';
import { fill, land } from './coast.ts';

const BEND = 0.14;

/** The opposite of the floor in each theme, ruled into cells. */
export const contrast: Skin = {
  id: 'contrast',
  nativeSize: null,
  sideColour: () => '#80868f',
  paint(pen, tile, isDark): void {
    const [outline, rule, ground] = isDark ? ['#fff', '#1a1f29', '#cfd4dd'] : ['#000', '#fff', '#363b46'];
    fill(pen, land(tile, 0.06, BEND), outline);
    const top = land(tile, 0.1, BEND);
    fill(pen, top, ground);
    pen.clip(top);
    pen.strokeStyle = rule;
    pen.lineWidth = 0.035;
    pen.strokeRect(0, 0, 1, 1);
  },
};
