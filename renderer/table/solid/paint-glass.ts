// A finished duel: the layers as panes of one glass cube on a plinth, with the mines inside.
import type { BoxSize, Place } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import type { Point } from '../placement/layer-placement.ts';
import { cross, pointOn } from '../placement/layer-placement.ts';
import type { SolidLayer } from './solid-layers.ts';
import { sumOf } from './solid-layers.ts';

export interface GlassMine extends Place {
  readonly picture: CanvasImageSource;
  /** It was not found. */
  readonly isFaint: boolean;
}

export interface GlassCube {
  readonly box: BoxSize;
  /** On their way from the boards, or closed. */
  readonly solidLayers: readonly SolidLayer[];
  readonly closed: SolidLayer;
  /** From 0 while the layers stand apart to 1 once they are one cube. */
  readonly closing: number;
  readonly mines: readonly GlassMine[];
  /** Turns a colour of the style sheet into one for the canvas. */
  colourOf(name: string): string;
}

function trace(pen: CanvasRenderingContext2D, corners: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
}

function parallelogram(corner: Point, a: Point, b: Point): Point[] {
  return [corner, sumOf([corner, 1], [a, 1]), sumOf([corner, 1], [a, 1], [b, 1]), sumOf([corner, 1], [b, 1])];
}

/** The six faces of a box. Each says whether it is turned to the viewer, and along which of the edges it looks. */
function facesOf(
  corner: Point,
  edges: readonly Point[],
): { corners: Point[]; isNear: boolean; edge: number }[] {
  return range(3).flatMap((edge) => {
    const [a, b] = [edges[(edge + 1) % 3], edges[(edge + 2) % 3]];
    return [0, 1].map((end) => ({
      corners: parallelogram(sumOf([corner, 1], [edges[edge], end]), a, b),
      isNear: cross(a, b) < 0 === (end === 1),
      edge,
    }));
  });
}

function paintPlinth(
  pen: CanvasRenderingContext2D,
  { closed, colourOf }: GlassCube,
  edges: readonly Point[],
): void {
  const down = edges.reduce((best, edge, at) => (Math.abs(edge.x) < 1e-6 && edge.y !== 0 ? at : best), 1);
  const isDownward = edges[down].y > 0;
  const spans = edges.map((edge, at) => sumOf([edge, at === down ? 0.07 : 1.16]));
  const corner = sumOf(
    [closed.origin, 1],
    ...edges.map((edge, at) => [edge, at !== down ? -0.08 : isDownward ? 1 : -0.07] as const),
  );
  const foot = sumOf([corner, 1], ...spans.map((span) => [span, 0.5] as const));
  const reach = 0.62 * spans.reduce((sum, { x }) => sum + Math.abs(x), 0);
  const shade = pen.createRadialGradient(0, 0, 0, 0, 0, reach);
  shade.addColorStop(0.45, colourOf('var(--shade)'));
  shade.addColorStop(1, '#0000');
  pen.save();
  pen.transform(1, 0, 0, 0.42, foot.x, foot.y + 0.1 * reach);
  Object.assign(pen, { fillStyle: shade }).fillRect(-reach, -reach, 2 * reach, 2 * reach);
  pen.restore();
  for (const { corners, isNear, edge } of facesOf(corner, spans)) {
    if (!isNear) continue;
    const isOnLeft = corners[0].x + corners[2].x < 2 * foot.x;
    trace(pen, corners);
    pen.fillStyle = colourOf(`var(--plinth-${edge === down ? 'top' : isOnLeft ? 'end' : 'front'})`);
    pen.fill();
  }
}

function paintPanes(
  pen: CanvasRenderingContext2D,
  { box, solidLayers, closing, mines, colourOf }: GlassCube,
): void {
  const { column, row, depth } = solidLayers[0];
  const side = Math.sqrt(
    Math.abs(cross(column, row)) + Math.abs(cross(row, depth)) + Math.abs(cross(depth, column)),
  );
  // In a sparse cube a mine of a cell's size would be a speck.
  const size =
    side *
    (1 +
      closing * Math.max(0.3 * Math.cbrt((box.layers * box.rows * box.columns) / mines.length) - 0.8, -0.15));
  const nearness = (place: Place): number =>
    -(place.layer * cross(column, row) + place.column * cross(row, depth) + place.row * cross(depth, column));
  for (const solidLayer of solidLayers) {
    trace(
      pen,
      parallelogram(
        sumOf([solidLayer.origin, 1], [solidLayer.depth, 0.5]),
        sumOf([solidLayer.column, box.columns]),
        sumOf([solidLayer.row, box.rows]),
      ),
    );
    Object.assign(pen, { globalAlpha: (1 - closing) ** 2, fillStyle: colourOf('var(--glass)') }).fill();
    Object.assign(pen, {
      globalAlpha: 1 - 0.8 * closing,
      strokeStyle: colourOf('var(--glass-edge)'),
      lineWidth: 1,
    }).stroke();
  }
  for (const mine of mines.toSorted((a, b) => nearness(a) - nearness(b))) {
    const solidLayer = solidLayers[mine.layer];
    const { x, y } = sumOf(
      [pointOn(solidLayer, mine.row + 0.5, mine.column + 0.5), 1],
      [solidLayer.depth, 0.5],
    );
    const shown = mine.isFaint ? 0.8 * size : size;
    pen.globalAlpha = mine.isFaint ? 0.75 : 1;
    pen.drawImage(mine.picture, x - shown / 2, y - shown / 2, shown, shown);
  }
}

export function paintGlassCube(pen: CanvasRenderingContext2D, cube: GlassCube): void {
  const { box, closed, closing, colourOf } = cube;
  const edges = [
    sumOf([closed.column, box.columns]),
    sumOf([closed.row, box.rows]),
    sumOf([closed.depth, box.layers]),
  ];
  const faces = facesOf(closed.origin, edges);
  const presence = closing ** 6;
  pen.lineJoin = 'round';
  pen.globalAlpha = presence;
  paintPlinth(pen, cube, edges);
  for (const { corners } of faces.filter(({ isNear }) => !isNear)) {
    trace(pen, corners);
    Object.assign(pen, {
      fillStyle: colourOf('light-dark(#7fb2e629, #7fa6ff1c)'),
      strokeStyle: colourOf('light-dark(#6f93b866, #9db8f04d)'),
      lineWidth: 1,
    });
    pen.fill();
    pen.stroke();
  }
  paintPanes(pen, cube);
  pen.globalAlpha = presence;
  for (const { corners } of faces.filter(({ isNear }) => isNear)) {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const sheen = pen.createLinearGradient(
      Math.min(...xs),
      Math.min(...ys),
      Math.max(...xs),
      Math.max(...ys),
    );
    sheen.addColorStop(0, colourOf('light-dark(#ffffff73, #cfe0ff30)'));
    sheen.addColorStop(0.45, '#ffffff00');
    sheen.addColorStop(1, '#ffffff0f');
    trace(pen, corners);
    Object.assign(pen, { fillStyle: sheen }).fill();
    Object.assign(pen, { strokeStyle: colourOf('light-dark(#7d9fc2, #c3d5fa)'), lineWidth: 1.75 }).stroke();
  }
}
