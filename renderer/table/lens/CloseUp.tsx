import type { CSSProperties, ReactNode } from 'react';
import { use, useMemo, useRef } from 'react';
import type { Place } from '#shared/minroob/geometry/shape.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';
import { type Size, useSize } from '../../controls/use-size.ts';
import { groundTile } from '../../skin/ground-style.ts';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import { textOf } from '../board/looks.ts';
import { useTable, useTableFact } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';
import './lens.css';
import './close-up.css';

const GAP_REM = 0.6;
const CAPTION_REM = 1.15;
const LARGEST_CELL_REM = 2.6;
/** Below this nothing can be made out, and the boards must do. */
const SMALLEST_CELL_PX = 13;

/** How many slices stand in a row, and the largest cell that lets them all fit. */
function fitOf(
  slices: number,
  rows: number,
  columns: number,
  { width, height, rem }: Size,
): { across: number; cell: number } {
  return range(slices)
    .map((fewer) => {
      const across = slices - fewer;
      const down = Math.ceil(slices / across);
      const wide = (width - (across - 1) * GAP_REM * rem) / across / columns;
      const high = ((height - (down - 1) * GAP_REM * rem) / down - CAPTION_REM * rem) / rows;
      return { across, cell: Math.floor(Math.min(wide, high, LARGEST_CELL_REM * rem)) };
    })
    .reduce((best, fit) => (fit.cell > 1.15 * best.cell ? fit : best));
}

interface CloseUpProps {
  readonly view: TableView;
  /** It shows the smallest box that holds these cells, and fades the others in it. */
  readonly cells: readonly number[];
}

/** A part of the cube with its layers side by side, so that none has to be hunted for. A press leads to a layer. */
export function CloseUp({ view, cells }: CloseUpProps): ReactNode {
  const table = useTable();
  const {
    scene,
    axis,
    looks,
    theme: { t, paint },
  } = view;
  const [overlays, viewed] = [use(OverlaysContext), useTableFact(({ view }) => view.layer)];
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const ground = useMemo(() => groundTile(paint), [paint]);
  const places = cells.map((cell) => shownPlace(scene.shape, axis, cell));
  const box = shownSize(scene.shape, axis);
  const span = (part: 'row' | 'column'): number[] => {
    const at = places.map((place) => place[part]);
    // A lone cell could not be recognised without its surroundings.
    const margin = Number(Math.min(...at) === Math.max(...at));
    return range(box[`${part}s`]).filter(
      (each) => each >= Math.min(...at) - margin && each <= Math.max(...at) + margin,
    );
  };
  const layers = range(box.layers).filter((layer) => places.some((place) => place.layer === layer));
  const [rows, columns] = [span('row'), span('column')];
  const fit = size && layers.length > 0 ? fitOf(layers.length, rows.length, columns.length, size) : null;

  function face(place: Place): ReactNode {
    const cell = shownCell(scene.shape, axis, place);
    const highlights = overlays[place.layer].filter(
      ({ kind, top, left }) => top === place.row && left === place.column && !/^(halo|glow)/.test(kind),
    );
    return (
      <span key={cell} className={classNames('face', looks[cell].classes, !cells.includes(cell) && 'aside')}>
        {textOf(looks[cell], true, t)}
        {highlights.map(({ kind, text }) => (
          <i key={kind} className={kind}>
            {(text || kind.startsWith('note-badge')) && <b>{text}</b>}
          </i>
        ))}
      </span>
    );
  }

  const style = {
    '--ground-tile': ground,
    '--face': `${fit?.cell}px`,
    '--across': fit?.across,
    '--columns': columns.length,
  };
  return (
    <div ref={element} className="close-up" style={style as CSSProperties} aria-hidden>
      {(fit?.cell ?? 0) >= SMALLEST_CELL_PX &&
        layers.map((layer) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the layer keys do the same
          <figure
            key={layer}
            className={classNames(layer === viewed && 'viewed')}
            onClick={() => table.view.viewLayer(layer)}
          >
            <figcaption className="caption">{t('lens.layer', { number: layer + 1 })}</figcaption>
            <div className="slice">
              {rows.flatMap((row) => columns.map((column) => face({ layer, row, column })))}
            </div>
          </figure>
        ))}
    </div>
  );
}
