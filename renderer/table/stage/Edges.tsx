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

/** Joins a number's lit cells from layer to layer, so that they read as one block. */
export function BlockEdges({ plates }: { plates: readonly Plate[] }): ReactNode {
  const overlays = use(OverlaysContext);
  return (
    <svg className="block-edges" aria-hidden="true">
      {(['halo', 'halo second'] as const).map((kind) => {
        // The first rectangle of a layer is all of a block, and the middle of a six-neighbour number's cross.
        const faces = plates.flatMap((plate) => {
          const halo = overlays[plate.layer].find((overlay) => overlay.kind === kind);
          return halo ? [cornersOf(plate, halo)] : [];
        });

        return (
          faces.length > 1 && (
            <path key={kind} className={kind === 'halo' ? 'first' : 'second'} d={edgesThrough(faces)} />
          )
        );
      })}
    </svg>
  );
}
