// A closed solid of bevelled blocks, lit from the upper left, on its plinth.
import { type BoxSize, cellCount, isInside, type Place, placeOf } from '#shared/minroob/geometry/shape.ts';
import { clamp, range } from '#shared/values.ts';
import { POLISHED_COLOUR } from '../../skin/built-in/carving.ts';
import type { Point } from '../placement/layer-placement.ts';
import {
  type BlockFace,
  basisOf,
  closedLayers,
  inOrder,
  type Pose,
  pointOf,
  type SolidLayer,
  sumOf,
  visibleFaces,
} from './solid-layers.ts';

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Block {
  readonly colour: string;
  /** How much of a found mine's polish and inlay lies over its colour, from 0 to 1. */
  readonly polish?: number;
}

export interface FigureScene {
  readonly box: BoxSize;
  /** The first layer of the closed box. */
  readonly front: SolidLayer;
  blockAt(place: Place): Block | null;
  /** The row under which the plinth stands, if not the lowest that has a block. */
  readonly lowestRow?: number;
  /** From 0 to 1. */
  readonly plinthShown?: number;
  /** Turns a colour of the style sheet into one for the canvas. */
  colourOf(name: string): string;
}

/** In cells. */
const PLINTH = { margin: 0.4, thickness: 0.38 };
const BEVEL = 0.075;
const CORNER_REACH = 0.8;
const SHADE = '22 16 40';
/** A face's sides and corners, in turn round the unit square: where each lies, and the quarter turn that leads there. */
const SIDES = [
  { step: [0, -1], turn: [1, 0, 0, 1, 0, 0] },
  { step: [1, 0], turn: [0, 1, -1, 0, 1, 0] },
  { step: [0, 1], turn: [-1, 0, 0, -1, 1, 1] },
  { step: [-1, 0], turn: [0, -1, 1, 0, 0, 1] },
] as const;

/** From -1 to 1, for a surface that looks this way on the screen. */
function lightOn({ x, y }: Point, unit: number): number {
  return (-0.9 * y - 0.5 * x) / unit;
}

function tintOf(light: number): string {
  return light > 0 ? `rgb(255 250 232 / ${0.3 * light})` : `rgb(${SHADE} / ${-0.55 * light})`;
}

function fade(gradient: CanvasGradient, alpha: number): CanvasGradient {
  for (const at of range(5)) gradient.addColorStop(at / 4, `rgb(${SHADE} / ${alpha * (1 - at / 4) ** 2})`);
  return gradient;
}

/** Draws in the unit square of a parallelogram. */
function onFace(pen: Pen, { x, y }: Point, a: Point, b: Point, draw: () => void): void {
  pen.save();
  pen.transform(a.x, a.y, b.x, b.y, x, y);
  draw();
  pen.restore();
}

/** A little over the square, so that no seam shows. */
function wash(pen: Pen, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fillRect(-0.008, -0.008, 1.016, 1.016);
}

function paintPlinth(
  pen: Pen,
  { box, front, colourOf }: FigureScene,
  places: readonly Place[],
  floor: number,
): void {
  const { margin, thickness } = PLINTH;
  const lengths = { layer: box.layers + 2 * margin, row: thickness, column: box.columns + 2 * margin };
  const slab = {
    origin: pointOf(front, { layer: -margin, row: floor, column: -margin }),
    column: sumOf([front.column, lengths.column]),
    row: sumOf([front.row, lengths.row]),
    depth: sumOf([front.depth, lengths.layer]),
  };
  const shadow = (
    layer: number,
    row: number,
    column: number,
    reach: readonly number[],
    alpha: number,
  ): void =>
    onFace(
      pen,
      pointOf(front, { layer, row, column }),
      sumOf([front.column, reach[0]]),
      sumOf([front.depth, reach[1]]),
      () => {
        pen.fillStyle = fade(pen.createRadialGradient(0, 0, 0.3, 0, 0, 1), alpha);
        pen.fillRect(-1, -1, 2, 2);
      },
    );
  shadow(
    box.layers / 2,
    floor + thickness,
    box.columns / 2,
    [0.74 * lengths.column, 0.74 * lengths.layer],
    0.9,
  );
  for (const { part, normal, a, b, way } of visibleFaces(slab))
    onFace(pen, sumOf([slab.origin, 1], [normal, Number(way > 0)]), a, b, () =>
      wash(pen, colourOf(`var(--plinth-${part === 'row' ? 'top' : normal.x * way < 0 ? 'end' : 'front'})`)),
    );
  // Each upright line of blocks casts one shadow, from its lowest.
  const lowest = new Map(places.map((place) => [place.layer * box.columns + place.column, place]));
  for (const { layer, row, column } of lowest.values())
    shadow(layer + 0.5, floor, column + 0.5, [1.35, 1.35], row === floor - 1 ? 0.5 : 0.2);
}

function paintPolish(pen: Pen, polish: number): void {
  const before = pen.globalAlpha;
  pen.globalAlpha *= polish;
  wash(pen, POLISHED_COLOUR);
  pen.beginPath();
  for (const { step } of SIDES) pen.lineTo(0.5 + 0.17 * step[0], 0.5 + 0.17 * step[1]);
  pen.fillStyle = '#fffbe9';
  pen.fill();
  pen.globalAlpha = before;
}

export function paintFigure(pen: Pen, scene: FigureScene): void {
  const { box, front, blockAt, plinthShown = 1 } = scene;
  const isFilled = (place: Place): boolean => isInside(box, place) && blockAt(place) !== null;
  const places = range(cellCount(box))
    .map((cell) => placeOf(box, cell))
    .filter(isFilled);
  const before = pen.globalAlpha;
  pen.globalAlpha *= plinthShown;
  paintPlinth(pen, scene, places, 1 + (scene.lowestRow ?? Math.max(0, ...places.map(({ row }) => row))));
  pen.globalAlpha = before;

  const unit = Math.hypot(front.column.x, front.depth.x);
  const bevel = new Path2D(`M0 0H1L${1 - BEVEL} ${BEVEL}H${BEVEL}Z`);
  const besideWall = fade(pen.createLinearGradient(0, 0, 0, CORNER_REACH), 0.55);
  const besideCorner = fade(pen.createRadialGradient(0, 0, 0, 0, 0, CORNER_REACH), 0.55);

  function paintFace(place: Place, { part, normal, a, b, along, way }: BlockFace): void {
    const outside = { ...place, [part]: place[part] + way };
    if (isFilled(outside)) return;
    const moved = (from: Place, [u, v]: readonly number[]): Place => ({
      ...from,
      [along[0]]: from[along[0]] + u,
      [along[1]]: from[along[1]] + v,
    });
    const { colour, polish = 0 } = blockAt(place) as Block;
    const isCovered = part === 'row' && range(place.row).some((row) => isFilled({ ...place, row }));
    const light =
      lightOn(sumOf([normal, way]), unit) + 0.14 - (0.26 * place.row) / box.rows - (isCovered ? 0.85 : 0);
    onFace(pen, sumOf([pointOf(front, place), 1], [normal, Number(way > 0)]), a, b, () => {
      wash(pen, colour);
      if (polish > 0) paintPolish(pen, polish);
      wash(pen, tintOf(light));
      const walls = SIDES.map(({ step }) => isFilled(moved(outside, step)));
      for (const [at, { step, turn }] of SIDES.entries()) {
        const last = SIDES[(at + 3) % 4].step;
        const slope = lightOn(sumOf([a, step[0]], [b, step[1]]), unit);
        pen.save();
        pen.transform(turn[0], turn[1], turn[2], turn[3], turn[4], turn[5]);
        // An outer edge catches the light. Between two blocks there is only a groove.
        pen.fillStyle = tintOf(
          clamp(
            isFilled(moved(place, step)) || walls[at] ? 0.42 * slope - 0.06 : 1.1 * slope + 0.4,
            -0.5,
            1.6,
          ),
        );
        pen.fill(bevel);
        if (walls[at]) wash(pen, besideWall);
        else if (!walls[(at + 3) % 4] && isFilled(moved(outside, [step[0] + last[0], step[1] + last[1]])))
          wash(pen, besideCorner);
        pen.restore();
      }
    });
  }

  const faces = visibleFaces(front);
  for (const place of inOrder(places, faces)) for (const face of faces) paintFace(place, face);
}

/** The box in the middle of a frame. */
export function frontIn(
  box: BoxSize,
  pose: Pose,
  { x = 0, y = 0, width, height }: Partial<Point> & { width: number; height: number },
): SolidLayer {
  const unit = figureUnitFor(box, pose.pitch, width, height);
  return closedLayers(box, basisOf(pose, unit), { x: x + width / 2, y: y + height / 2 - 0.1 * unit })[0];
}

/** The longest side of a cell with which the box and its plinth fit, however they are turned at this pitch. */
export function figureUnitFor(
  { layers, rows, columns }: BoxSize,
  pitch: number,
  width: number,
  height: number,
): number {
  const across = Math.hypot(layers + 2 * PLINTH.margin, columns + 2 * PLINTH.margin);
  return (
    0.95 *
    Math.min(
      width / across,
      height / ((rows + 2 * PLINTH.thickness) * Math.cos(pitch) + across * Math.sin(pitch)),
    )
  );
}
