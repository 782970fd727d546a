import type { BoxSize, Place } from '#shared/minroob/geometry/shape.ts';
import { cellCount, isInside, placeOf } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import type { Point } from '../placement/layer-placement.ts';
import { pointOn } from '../placement/layer-placement.ts';
import type { SolidLayer } from './solid-layers.ts';
import { inOrder, sumOf, visibleFaces } from './solid-layers.ts';

/** A little cube's colour as the canvas takes it, dimmed to `light`; null where there is none. */
export type Colouring = (place: Place, light: number) => string | null;

/** A face that looks up is the brightest, and one that looks to the right the darkest. */
function lightOn(outward: Point): number {
  const length = Math.hypot(outward.x, outward.y) || 1;
  return Math.min(Math.round(20 * (0.87 - (0.14 * outward.y + 0.11 * outward.x) / length)) / 20, 1);
}

/** Paints from back to front. With `isClosed` a layer hides the face of the one behind it. */
export function paintBlocks(
  pen: CanvasRenderingContext2D,
  box: BoxSize,
  solidLayers: readonly SolidLayer[],
  colourAt: Colouring,
  isClosed: boolean,
): void {
  const isFilled = (place: Place): boolean => isInside(box, place) && colourAt(place, 1) !== null;
  Object.assign(pen, { strokeStyle: '#0003', lineWidth: 1, lineJoin: 'round' });
  const places = range(cellCount(box)).map((cell) => placeOf(box, cell));
  const faces = solidLayers.map(visibleFaces);
  for (const place of inOrder(places, faces[0]))
    for (const { part, normal, a, b, way } of faces[place.layer]) {
      const colour = colourAt(place, lightOn(sumOf([normal, way])));
      const isHidden = (isClosed || part !== 'layer') && isFilled({ ...place, [part]: place[part] + way });
      if (colour === null || isHidden) continue;
      const { x, y } = sumOf(
        [pointOn(solidLayers[place.layer], place.row, place.column), 1],
        [normal, Number(way > 0)],
      );
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(x + a.x, y + a.y);
      pen.lineTo(x + a.x + b.x, y + a.y + b.y);
      pen.lineTo(x + b.x, y + b.y);
      pen.closePath();
      pen.fillStyle = colour;
      pen.fill();
      pen.stroke();
    }
}

/** Turns a style sheet's colour, which may name its variables, into one that a canvas takes. */
export function colourResolver(element: HTMLElement): (colour: string, light: number) => string {
  const known = new Map<string, string>();
  return (colour, light) => {
    const mix = light === 1 ? colour : `color-mix(in srgb, ${colour} ${100 * light}%, black)`;
    if (!known.has(mix)) {
      element.style.color = mix;
      known.set(mix, getComputedStyle(element).color);
    }
    return known.get(mix) as string;
  };
}
