import type { CSSProperties, ReactNode } from 'react';
import { useRef } from 'react';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';
import { type Size, useSize } from '../../controls/use-size.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import { useTable, useTableFact } from '../state/use-table.ts';
import { Slice, useSliceStyle } from './Slice.tsx';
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
  readonly display: TableDisplay;
  /** It shows the smallest box that holds these cells, and fades the others in it. */
  readonly cells: readonly number[];
}

/** A part of the cube with its layers side by side, so that none has to be hunted for. A press leads to a layer. */
export function CloseUp({ display, cells }: CloseUpProps): ReactNode {
  const table = useTable();
  const {
    scene,
    axis,
    theme: { t, paint },
  } = display;
  const viewed = useTableFact((table) => table.view.layer);
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const sliceStyle = useSliceStyle(paint);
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

  const style = {
    ...sliceStyle,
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
            <Slice
              {...{ display, layer, rows, columns }}
              renderFace={({ cell, className, content }) => (
                <span key={cell} className={classNames(className, !cells.includes(cell) && 'aside')}>
                  {content}
                </span>
              )}
            />
          </figure>
        ))}
    </div>
  );
}
