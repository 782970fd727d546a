import { type CSSProperties, type ReactNode, use, useMemo } from 'react';
import { isInside, type Place } from '#shared/minroob/geometry/shape.ts';
import { shownCell, shownSize } from '#shared/minroob/geometry/slice.ts';
import { classNames } from '../../controls/class-names.ts';
import type { Paint } from '../../skin/drawing/skin.ts';
import { groundTile } from '../../skin/ground-style.ts';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import { textOf } from '../board/looks.ts';
import { classOf, letterOf, type Overlay } from '../board/overlays.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import './slice.css';

/** A cell of a slice, as far as the slice draws it. */
export interface SliceFace {
  readonly cell: number;
  readonly place: Place;
  readonly className: string;
  readonly overlays: readonly Overlay[];
  readonly content: ReactNode;
}

interface SliceProps {
  readonly display: TableDisplay;
  readonly layer: number;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Gives each face its element, or null to leave it out. */
  readonly renderFace: (face: SliceFace) => ReactNode;
}

/** A style for what holds slices, which gives them the skin's picture of a block. */
export function useSliceStyle(paint: Paint): CSSProperties {
  return useMemo(() => ({ '--ground-tile': groundTile(paint) }) as CSSProperties, [paint]);
}

/** Some rows and columns of one layer, flat and small. They may reach beyond the cube. */
export function Slice({ display, layer, rows, columns, renderFace }: SliceProps): ReactNode {
  const { scene, axis, looks, theme } = display;
  const onLayer = use(OverlaysContext)[layer] ?? [];

  function faceAt(place: Place): ReactNode {
    if (!isInside(shownSize(scene.shape, axis), place)) return null;
    const cell = shownCell(scene.shape, axis, place);
    const overlays = onLayer.filter(
      ({ kind, top, left }) =>
        top === place.row && left === place.column && !['halo', 'halo-centre', 'glow'].includes(kind),
    );
    const content = (
      <>
        {textOf(looks[cell], true, theme.t)}
        {overlays.map((overlay) => (
          <i key={classOf(overlay)} className={classOf(overlay)}>
            {(letterOf(overlay) || overlay.kind === 'note-badge') && <b>{letterOf(overlay)}</b>}
          </i>
        ))}
      </>
    );
    return renderFace({ cell, place, overlays, content, className: classNames('face', looks[cell].classes) });
  }
  return (
    <div className="slice">
      {rows.flatMap((row) =>
        columns.map(
          (column) =>
            faceAt({ layer, row, column }) ?? <span key={`${row} ${column}`} className="face outside" />,
        ),
      )}
    </div>
  );
}
