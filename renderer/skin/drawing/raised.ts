import type { Finish } from './atlas.ts';
import type { FinishAt } from './map-painter.ts';

/** As a share of a tile. */
const CLIFF_HEIGHT = 0.06;

/** A tile is turned, so it cannot hold light from one side. The cliff below the land is added here. */
function raised(tint: string): Finish {
  return {
    apply(pen, shape, { size }): void {
      const wash = (colour: string): void => {
        pen.globalCompositeOperation = 'source-atop';
        pen.fillStyle = colour;
        pen.fillRect(0, 0, size, size);
        pen.globalCompositeOperation = 'source-over';
      };
      pen.drawImage(shape, 0, Math.round(size * CLIFF_HEIGHT));
      wash('#3a2412b8');
      pen.drawImage(shape, 0, 0);
      wash(tint);
    },
  };
}

const SQUARES = [raised('#ffffff0d'), raised('#0000000d')];

/** Faintly chequered, so that single cells can be counted in any skin. */
export const raisedGround: FinishAt = (x, y) => SQUARES[(x + y) % 2];
