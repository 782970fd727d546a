import { cellAt, type Shape } from '#shared/minroob/geometry/shape.ts';
import type { Services } from '../../../services/services.ts';
import { drawPicture, pngOf } from '../../../skin/drawing/canvas.ts';
import { colourResolver } from '../../../table/solid/paint-blocks.ts';
import { frontIn, paintFigure } from '../../../table/solid/paint-figure.ts';
import { FIGURE_POSE } from '../../../table/solid/solid-layers.ts';

const SIDE = 1600;

/** A finished figure in the present theme, with its name under it. */
export async function savePicture(
  { bridge }: Services,
  shape: Shape,
  colours: ReadonlyMap<number, string>,
  name: string,
): Promise<void> {
  const probe = document.body.appendChild(document.createElement('i'));
  const resolve = colourResolver(probe);
  const colourOf = (colour: string): string => resolve(colour, 1);
  const picture = drawPicture(SIDE, SIDE, (pen) => {
    const lamp = pen.createRadialGradient(SIDE / 2, 0.4 * SIDE, 0, SIDE / 2, 0.4 * SIDE, 0.8 * SIDE);
    lamp.addColorStop(0, colourOf('var(--paper-lit)'));
    lamp.addColorStop(1, colourOf('var(--paper-dim)'));
    Object.assign(pen, { fillStyle: lamp }).fillRect(0, 0, SIDE, SIDE);
    paintFigure(pen, {
      box: shape,
      front: frontIn(shape, FIGURE_POSE, {
        x: 0.1 * SIDE,
        y: 0.05 * SIDE,
        width: 0.8 * SIDE,
        height: 0.8 * SIDE,
      }),
      blockAt(place) {
        const colour = colours.get(cellAt(shape, place));
        return colour ? { colour } : null;
      },
      colourOf,
    });
    const font = `900 ${0.05 * SIDE}px ${getComputedStyle(probe).fontFamily}`;
    Object.assign(pen, { font, textAlign: 'center', fillStyle: colourOf('var(--ink)') });
    pen.fillText(name, SIDE / 2, 0.93 * SIDE, 0.9 * SIDE);
  });
  probe.remove();
  await bridge.request('savePicture', { name, png: await pngOf(picture) });
}
