import { type KeyboardEvent, type ReactNode, useCallback, useRef } from 'react';
import { cellAt, type Place, placeOf, type Shape } from '#shared/minroob/geometry/shape.ts';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import { range } from '#shared/values.ts';
import { type Size, useSize } from '../../../controls/use-size.ts';
import { useT } from '../../../services/hooks.ts';
import { POLISHED_COLOUR, STONE_COLOUR } from '../../../skin/built-in/carving.ts';
import { FigureCanvas } from '../../../table/solid/FigureCanvas.tsx';
import { type Block, frontIn } from '../../../table/solid/paint-figure.ts';
import { FIGURE_POSE, type Pose, pointOf, sumOf, visibleFaces } from '../../../table/solid/solid-layers.ts';
import { useTurnedPose } from '../../../table/solid/use-turned-pose.ts';
import { pathThrough } from '../../../table/stage/outlines.ts';
import { usePointerFact, useTableFact } from '../../../table/state/use-table.ts';

const STONE: Block = { colour: STONE_COLOUR };
const POLISHED: Block = { colour: POLISHED_COLOUR, polish: 1 };
/** Past the frame that shows a call, and within the fall of its block. */
const AFTER_CALL_MS = 60;

/** The pointed cell, which shows through whatever lies before it, and the line from it down to the plinth. */
function PointedCell({ shape, pose, size }: { shape: Shape; pose: Pose; size: Size }): ReactNode {
  const cell = usePointerFact(({ view, scene }) =>
    view.pointed !== null && scene.cells[view.pointed] !== HOLE ? view.pointed : null,
  );
  if (cell === null) return null;
  const [front, place] = [frontIn(shape, pose, size), placeOf(shape, cell)];
  const faces = visibleFaces(front).map(({ normal, a, b, way }) => {
    const corner = sumOf([pointOf(front, place), 1], [normal, Number(way > 0)]);
    return `${pathThrough(range(4).map((at) => sumOf([corner, 1], [a, Number(at % 3 > 0)], [b, at >> 1])))}z`;
  });
  const under = (row: number): Place => ({ layer: place.layer + 0.5, row, column: place.column + 0.5 });
  const footprint = range(4).map((at) =>
    pointOf(front, {
      layer: place.layer + (at >> 1),
      row: shape.rows,
      column: place.column + Number(at % 3 > 0),
    }),
  );
  return (
    <svg className="pointed-cell" aria-hidden="true">
      <path
        className="plumb"
        d={pathThrough([place.row + 1, shape.rows].map((row) => pointOf(front, under(row))))}
      />
      <path className="plumb" d={`${pathThrough(footprint)}z`} />
      <path d={faces.join('')} />
    </svg>
  );
}

/** The block as far as it has been carved. It reads only what the boards show. */
export function LiveSolid(): ReactNode {
  const t = useT();
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const { shape, cells } = useTableFact(({ scene }) => scene);
  const { pose, dragHandlers, turnByKey } = useTurnedPose(FIGURE_POSE);
  const drawnCells = useRef(cells);
  const blockAt = useCallback(
    (place: Place): Block | null => {
      drawnCells.current = cells;
      const face = cells[cellAt(shape, place)];
      return face === null ? STONE : face === MINE ? POLISHED : null;
    },
    [shape, cells],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (!turnByKey(event.nativeEvent)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const stone = cells.filter((face) => face === null).length;
  return (
    <div
      ref={element}
      className="live-solid"
      role="img"
      aria-label={t('figure.solid', { count: stone })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows turn it
      tabIndex={0}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
      {...dragHandlers}
    >
      {size && size.width > 0 && (
        <>
          <FigureCanvas
            box={shape}
            lowestRow={shape.rows - 1}
            delayMs={drawnCells.current === cells ? 0 : AFTER_CALL_MS}
            {...{ blockAt, pose }}
            width={size.width}
            height={size.height}
          />
          <PointedCell {...{ shape, pose, size }} />
        </>
      )}
    </div>
  );
}
