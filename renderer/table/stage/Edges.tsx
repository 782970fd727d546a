import { dequal } from 'dequal/lite';
import type { ReactNode } from 'react';
import { use } from 'react';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { range } from '#shared/values.ts';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import type { Overlay } from '../board/overlays.ts';
import type { Plate, Point } from '../layout/plates.ts';
import { pointOn } from '../layout/plates.ts';

function cornersOf(
  plate: Plate,
  { top, left, bottom, right }: Pick<Overlay, 'top' | 'left' | 'bottom' | 'right'>,
): Point[] {
  return [
    pointOn(plate, top, left),
    pointOn(plate, top, right),
    pointOn(plate, bottom, right),
    pointOn(plate, bottom, left),
  ];
}

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

/** The path of four lines, each through the same corner of every face. */
function edgesThrough(faces: readonly Point[][]): string {
  return range(4)
    .map((corner) => pathThrough(faces.map((face) => face[corner])))
    .join('');
}

/** One side of the cube, from its lines: each runs between two rows or columns, from the first layer to the last. */
function CubeSide({ lines, className }: { lines: readonly Point[][]; className: string }): ReactNode {
  const outline = [...lines[0], ...lines[lines.length - 1].toReversed()];
  return (
    <>
      <path className={className} d={`${pathThrough(outline)}z`} />
      <path className="grain" d={lines.slice(1, -1).map(pathThrough).join('')} />
    </>
  );
}

interface CubeSidesProps {
  readonly plates: readonly Plate[];
  readonly box: BoxSize;
  readonly isStacked: boolean;
}

/** The two sides of the cube that face the player, stretched between its layers, so that they read as one block. */
export function CubeSides({ plates, box: { rows, columns }, isStacked }: CubeSidesProps): ReactNode {
  const [first, last] = [plates[0], plates[plates.length - 1]];
  const lineAt = (row: number, column: number): Point[] =>
    [first, last].map((plate) => pointOn(plate, row, column));
  const nearRow = isStacked || first.column.y < 0 ? rows : 0;
  const nearColumn = isStacked && first.row.x > 0 ? 0 : columns;
  return (
    <svg className="cube-sides" aria-hidden="true">
      <CubeSide className="in-light" lines={range(columns + 1).map((column) => lineAt(nearRow, column))} />
      <CubeSide className="in-shade" lines={range(rows + 1).map((row) => lineAt(row, nearColumn))} />
    </svg>
  );
}

/** Joins a number's lit cells from layer to layer, so that they read as one block. Compared numbers have letters instead. */
export function BlockEdges({ plates }: { plates: readonly Plate[] }): ReactNode {
  const overlays = use(OverlaysContext);
  const isComparing = overlays.flat().some(({ kind }) => kind === 'halo second');
  // The first rectangle of a layer is all of a block, and the middle of a six-neighbour number's cross.
  const faces = plates.flatMap((plate) => {
    const halo = overlays[plate.layer].find(({ kind }) => kind === 'halo');
    return halo ? [{ plate, halo }] : [];
  });
  // Beside missing cells they differ, and lines would run askew.
  const isBlock = faces.length > 1 && faces.every(({ halo }) => dequal(halo, faces[0].halo));
  return (
    <svg className="block-edges" aria-hidden="true">
      {isBlock && !isComparing && (
        <path d={edgesThrough(faces.map(({ plate, halo }) => cornersOf(plate, halo)))} />
      )}
    </svg>
  );
}
