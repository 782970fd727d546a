import { clamp } from '#shared/values.ts';

/** In radians: around the stack, and down onto it. */
export interface Angle {
  readonly turn: number;
  readonly tilt: number;
}

export const FIRST_ANGLE: Angle = { turn: 0.42, tilt: 0.4 };

/** In units of a layer's side, which is 100 in the picture. */
const STACK_HEIGHT = 1.55;
const WIDEST_GAP = 0.55;
const EYE_DISTANCE = 5.5;
const RADIANS_PER_PIXEL = 0.011;

export const VIEW_BOX = '-80 -108 160 220';

export function dragged({ turn, tilt }: Angle, dx: number, dy: number): Angle {
  return { turn: turn - dx * RADIANS_PER_PIXEL, tilt: clamp(tilt + dy * RADIANS_PER_PIXEL, 0.18, 0.75) };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From a layer's columns and rows, each 0 to n, to the picture. */
export type Projection = (column: number, row: number) => Point;

/** The first layer is on top. */
export function projectionOf(n: number, layer: number, { turn, tilt }: Angle): Projection {
  const height = ((n - 1) / 2 - layer) * Math.min(STACK_HEIGHT / (n - 1), WIDEST_GAP);
  const [sinTurn, cosTurn, sinTilt, cosTilt] = [
    Math.sin(turn),
    Math.cos(turn),
    Math.sin(tilt),
    Math.cos(tilt),
  ];
  return (column, row) => {
    const [across, along] = [column / n - 0.5, row / n - 0.5];
    const toward = across * sinTurn + along * cosTurn;
    const scale = (100 * EYE_DISTANCE) / (EYE_DISTANCE - toward * cosTilt - height * sinTilt);
    return {
      x: (across * cosTurn - along * sinTurn) * scale,
      y: (toward * sinTilt - height * cosTilt) * scale,
    };
  };
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** The SVG path of a rectangle that lies on a layer. */
export function patch(project: Projection, left: number, top: number, right: number, bottom: number): string {
  const corners = [project(left, top), project(right, top), project(right, bottom), project(left, bottom)];
  return `M${corners.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join('L')}z`;
}
