import { memo, type ReactNode, useId } from 'react';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import {
  type LayerPlacement,
  type Point,
  pointOn,
  type StagePlacement,
} from '../placement/layer-placement.ts';
import { isStacked } from '../placement/stage-placement.ts';
import { cornersOf, edgesThrough, pathThrough } from './outlines.ts';

/** How far the plinth runs on beyond the first and the last layer, in cells. */
const END = 0.2;
/** It has only half the gap between two layers to do so. */
const MOST_END_PX = 6;
const CLOSED_PX = 4;

function moved({ x, y }: Point, by: Point, times: number): Point {
  return { x: x + by.x * times, y: y + by.y * times };
}

/** The block that upright layers stand on, with their shadows. */
function Plinth({ stage: { placements, side }, box }: { stage: StagePlacement; box: BoxSize }): ReactNode {
  const footOf = (placement: LayerPlacement): Point[] =>
    [-0.1, box.columns + 0.16].map((column) => pointOn(placement, box.rows + 0.06, column));
  const [first, last] = [footOf(placements[0]), footOf(placements[placements.length - 1])];
  const run = { x: last[0].x - first[0].x, y: last[0].y - first[0].y };
  const along = run.x > 0 ? { x: 1, y: run.y / run.x } : { x: 1, y: 0 };
  const end = Math.min(END * side, MOST_END_PX);
  const ends = [
    ...first.map((each) => moved(each, along, -end)),
    ...last.map((each) => moved(each, along, end)),
  ];
  const top = [ends[0], ends[1], ends[3], ends[2]];
  const thickness = Math.min(0.2 * side, 14);
  const lowered = (points: readonly Point[], by: number): Point[] =>
    points.map(({ x, y }) => ({ x, y: y + by }));
  const wall = (from: Point, to: Point): string =>
    `${pathThrough([from, to, ...lowered([to, from], thickness)])}z`;
  const [near, far] = placements[0].column.y < 0 ? [0, 1] : [1, 0];
  const fade = useId();
  /** The unit square, laid on the plinth behind a layer. */
  function shadowOf(placement: LayerPlacement): string {
    const [from, to] = footOf(placement);
    const length = placement === placements.at(-1) ? end : (placement.isOpen ? 2.4 : 0.3) * side;
    return `matrix(${length} ${length * along.y} ${to.x - from.x} ${to.y - from.y} ${from.x} ${from.y})`;
  }
  return (
    <>
      <linearGradient id={fade}>
        <stop className="shade" />
        <stop className="shade" offset="0.4" stopOpacity="0.4" />
        <stop className="shade" offset="1" stopOpacity="0" />
      </linearGradient>
      <path className="shadow" d={`${pathThrough(lowered(top, 1.35 * thickness))}z`} />
      <path className="plinth-end" d={wall(ends[2 * far], ends[2 * far + 1])} />
      <path className="plinth-front" d={wall(ends[near], ends[2 + near])} />
      <path className="plinth-top" d={`${pathThrough(top)}z`} />
      {placements.map((placement) => (
        <rect
          key={placement.layer}
          width="1"
          height="1"
          fill={`url(#${fade})`}
          transform={shadowOf(placement)}
        />
      ))}
    </>
  );
}

/** The thickness of a closed layer. */
function sideOf(corners: readonly Point[], isLying: boolean): string {
  const depth = isLying ? { x: 0, y: 1 } : { x: 1, y: -0.3 };
  const walls = corners.map((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    return `${pathThrough([corner, next, moved(next, depth, CLOSED_PX), moved(corner, depth, CLOSED_PX)])}z`;
  });
  return walls.join('');
}

/** What makes the layers read as one cube, pulled apart: its edges between them, and what they stand on. */
export const CubeStand = memo(function CubeStand({
  stage,
  box,
  isCarved,
}: {
  stage: StagePlacement;
  box: BoxSize;
  /** A sculpture is no whole box, and has no edges to show. */
  isCarved: boolean;
}): ReactNode {
  const whole = { top: 0, left: 0, bottom: box.rows, right: box.columns };
  const ends = [stage.placements[0], stage.placements[stage.placements.length - 1]];
  return (
    <svg className="cube-stand" aria-hidden="true">
      {!isStacked(stage) && <Plinth stage={stage} box={box} />}
      {!isCarved && (
        <path className="edges" d={edgesThrough(ends.map((placement) => cornersOf(placement, whole)))} />
      )}
      {stage.placements.map(
        (placement) =>
          !placement.isOpen &&
          !isCarved && (
            <path
              key={placement.layer}
              className="closed-side"
              d={sideOf(cornersOf(placement, whole), isStacked(stage))}
            />
          ),
      )}
    </svg>
  );
});
