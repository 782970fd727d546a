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

/** The path of four lines, each through the same corner of every face. */
function edgesThrough(faces: readonly Point[][]): string {
  return range(4)
    .map((corner) => `M${faces.map((face) => `${face[corner].x} ${face[corner].y}`).join('L')}`)
    .join('');
}

/** The cube's own edges, drawn out between its layers. */
export function CubeEdges({ plates, box }: { plates: readonly Plate[]; box: BoxSize }): ReactNode {
  const whole = { top: 0, left: 0, bottom: box.rows, right: box.columns };
  return (
    <svg className="cube-edges" aria-hidden="true">
      <path d={edgesThrough(plates.map((plate) => cornersOf(plate, whole)))} />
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
