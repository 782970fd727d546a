import { dequal } from 'dequal/lite';
import type { ReactNode } from 'react';
import { use } from 'react';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import { cornersOf, edgesThrough } from './outlines.ts';

/** Joins a number's lit cells from layer to layer, so that they read as one block. Compared numbers have letters instead. */
export function BlockEdges({ placements }: { placements: readonly LayerPlacement[] }): ReactNode {
  const overlays = use(OverlaysContext);
  const isComparing = overlays.flat().some((each) => each.kind === 'halo' && each.variant === 'second');
  // The first rectangle of a layer is all of a block, and the middle of a six-neighbour number's cross.
  const faces = placements.flatMap((placement) => {
    const halo = overlays[placement.layer].find(({ kind }) => kind === 'halo');
    return halo ? [{ placement, halo }] : [];
  });
  // Beside missing cells they differ, and lines would run askew.
  const isBlock = faces.length > 1 && faces.every(({ halo }) => dequal(halo, faces[0].halo));
  return (
    <svg className="block-edges" aria-hidden="true">
      {isBlock && !isComparing && (
        <path d={edgesThrough(faces.map(({ placement, halo }) => cornersOf(placement, halo)))} />
      )}
    </svg>
  );
}
