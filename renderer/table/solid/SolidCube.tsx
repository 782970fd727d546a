import type { PointerEvent, ReactNode } from 'react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownCell, shownSize } from '#shared/minroob/geometry/slice.ts';
import { HOLE } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { clamp } from '#shared/values.ts';
import { ARROWS, isBareKey } from '../../controls/keyboard.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import type { Size } from '../../controls/use-size.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useServices } from '../../services/hooks.ts';
import type { Plate, Point } from '../layout/plates.ts';
import type { Moment, Motion } from './motions.ts';
import { MOTION_MS, momentOf } from './motions.ts';
import type { Colouring } from './paint-slabs.ts';
import { colourResolver, paintEdges, paintSlabs } from './paint-slabs.ts';
import type { Pose } from './slabs.ts';
import {
  basisOf,
  closedSlabs,
  FIGURE_POSE,
  FIRST_POSE,
  openedSlabs,
  rolled,
  sumOf,
  unitFor,
} from './slabs.ts';

/** A larger cube's layers are drawn this coarsely while it moves. */
const MOST_MOVING_CELLS = 9;
const RADIANS_PER_PIXEL = 0.01;
const KEY_STEP_PX = 25;
const PLAYER_COLOURS = ['var(--blue)', 'var(--orange)'];

export interface SolidCubeProps {
  readonly motion: Motion;
  readonly scene: Scene;
  readonly axis: Axis;
  readonly plates: readonly Plate[];
  readonly size: Size;
  readonly isStacked: boolean;
  /** Colours for the closed cube, other than those of the mines' owners. */
  readonly figure?: ReadonlyMap<number, string>;
  readonly label: string;
}

type Resolve = ReturnType<typeof colourResolver>;

function paintMoment(
  pen: CanvasRenderingContext2D,
  props: SolidCubeProps,
  moment: Moment,
  pose: Pose,
  resolve: Resolve,
): void {
  const { motion, scene, size, figure } = props;
  // A puzzle's figure stands upright, however its layers lay.
  const isFigure = scene.isSolo && motion.kind === 'close';
  const isStacked = props.isStacked && !isFigure;
  const { opening, roll, spin, waste } = moment;
  const { axis, plates } = motion.kind === 'reslice' && roll !== null ? motion : props;
  const box = shownSize(scene.shape, axis);
  const unit = unitFor(box, Math.min(size.width, size.height));
  const upright = basisOf({ ...pose, yaw: pose.yaw + spin }, unit);
  const lying = rolled(upright, 'row', isStacked ? Math.PI / 2 : 0);
  const basis = rolled(
    lying,
    [axis, props.axis].includes('column') ? 'column' : 'row',
    ((roll ?? 0) * Math.PI) / 2,
  );
  const closed = closedSlabs(box, basis, { x: size.width / 2, y: size.height / 2 });
  const mineColour = (cell: number): string | null =>
    figure?.get(cell) ?? PLAYER_COLOURS[(scene.owners[cell] ?? 0) - 1] ?? null;

  pen.clearRect(0, 0, size.width, size.height);
  pen.globalAlpha = 1;
  if (waste < 1) {
    if (!isFigure) paintEdges(pen, box, closed[0], resolve('var(--control-line)', 1));
    const mines: Colouring = (place, light) => {
      const colour = mineColour(shownCell(scene.shape, axis, place));
      return colour && resolve(colour, light);
    };
    paintSlabs(pen, box, closed, mines, true);
  }
  if (waste === 0) return;
  const coarse = {
    ...box,
    rows: Math.min(box.rows, MOST_MOVING_CELLS),
    columns: Math.min(box.columns, MOST_MOVING_CELLS),
  };
  const [tall, wide] = [box.rows / coarse.rows, box.columns / coarse.columns];
  const slabs = openedSlabs(closed, plates, opening).map((slab) => ({
    ...slab,
    row: sumOf([slab.row, tall]),
    column: sumOf([slab.column, wide]),
  }));
  const cells: Colouring = ({ layer, row, column }, light) => {
    const cell = shownCell(scene.shape, axis, {
      layer,
      row: Math.floor(row * tall),
      column: Math.floor(column * wide),
    });
    const face = scene.cells[cell];
    return face === HOLE
      ? null
      : resolve(face === null ? 'var(--ground)' : (mineColour(cell) ?? 'var(--floor)'), light);
  };
  pen.globalAlpha = waste;
  paintSlabs(pen, coarse, slabs, cells, opening === 0);
}

/** The cube as a solid, over the boards. Once it is closed it can be turned by dragging, or with the arrows. */
export function SolidCube(props: SolidCubeProps): ReactNode {
  const { motion, size, label } = props;
  const { pixelRatio, isDark } = useWholeState(useServices().appearance);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pose, setPose] = useState(props.scene.isSolo ? FIGURE_POSE : FIRST_POSE);
  const startedAt = useMemo(
    () => performance.now() - (prefersStillness() ? MOTION_MS[motion.kind] : 0),
    [motion],
  );
  const dragged = useRef<Point | null>(null);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const pen = element.getContext('2d') as CanvasRenderingContext2D;
    const resolve = colourResolver(element);
    let frame = 0;
    function paint(): void {
      const ms = performance.now() - startedAt;
      pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      paintMoment(pen, props, momentOf(props.motion.kind, ms), pose, resolve);
      if (ms < MOTION_MS[props.motion.kind]) frame = requestAnimationFrame(paint);
    }
    paint();
    return () => cancelAnimationFrame(frame);
  }, [props, pose, startedAt, pixelRatio, isDark]);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    // Its pixels are megabytes, which would otherwise wait for a garbage collection.
    return () => {
      if (!element.isConnected) element.width = 0;
    };
  }, []);

  function turnBy(x: number, y: number): void {
    setPose(({ yaw, pitch }) => ({
      yaw: yaw - x * RADIANS_PER_PIXEL,
      pitch: clamp(pitch + y * RADIANS_PER_PIXEL, -1.3, 1.3),
    }));
  }

  function follow({ clientX: x, clientY: y, buttons, type, currentTarget, pointerId }: PointerEvent): void {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    else if (buttons === 1 && dragged.current) turnBy(x - dragged.current.x, y - dragged.current.y);
    dragged.current = { x, y };
  }

  useWindowEvent('keydown', (event) => {
    const arrow = motion.kind === 'close' && isBareKey(event) && ARROWS[event.code];
    if (arrow) turnBy(KEY_STEP_PX * arrow[1], KEY_STEP_PX * arrow[0]);
  });

  return (
    <canvas
      ref={canvas}
      className={`solid-cube of-${motion.kind}`}
      width={Math.round(size.width * pixelRatio)}
      height={Math.round(size.height * pixelRatio)}
      role="img"
      aria-label={label}
      aria-hidden={motion.kind !== 'close'}
      onPointerDown={follow}
      onPointerMove={follow}
    />
  );
}
