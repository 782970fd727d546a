import type { ReactNode } from 'react';
import { cellsLitWith } from '#shared/minroob/clues/clues.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { describeLook } from '../board/describe-cell.ts';
import { letterOf } from '../board/overlays.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { usePress } from '../board/use-press.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { centreOf } from '../state/pins.ts';
import { LensWords } from './LensWords.tsx';
import { Slice, type SliceFace, useSliceStyle } from './Slice.tsx';
import './lens.css';

const NOWHERE = { layer: -2, row: -2, column: -2 };

function around(at: number): number[] {
  return [at - 1, at, at + 1];
}

interface LensProps {
  readonly display: TableDisplay;
  readonly actions: BoardActions;
}

function cellOf({ target }: { target: EventTarget }): number | null {
  const cell = (target as HTMLElement).dataset.cell;
  return cell === undefined ? null : Number(cell);
}

/** The 27 cells around `centre`. Around a pinned number they can be played and marked. */
function Slices({ display, actions, centre }: LensProps & { centre: number | null }): ReactNode {
  const {
    scene,
    looks,
    axis,
    names,
    theme: { t, paint },
  } = display;
  const { comparison } = useAttention();
  const box = shownSize(scene.shape, axis);
  // With nothing pointed at, all 27 lie outside.
  const middle = centre === null ? NOWHERE : shownPlace(scene.shape, axis, centre);
  const counted = centre === null ? [] : [centre, ...cellsLitWith(scene, centre)];
  const style = useSliceStyle(paint);
  const press = usePress({ cellOf, part: `${axis} ${centre}` }, actions);

  function renderFace({ cell, place, overlays, content, ...face }: SliceFace): ReactNode {
    if (!counted.includes(cell)) return null;
    const className = classNames(face.className, cell === centre && 'centre');
    if (!comparison || looks[cell].kind !== 'unknown')
      return (
        <span key={cell} className={className} aria-hidden>
          {content}
        </span>
      );
    const what = [describeLook(looks[cell], names, t), ...overlays.map(letterOf)].filter(Boolean).join(' ');
    return (
      <button
        key={cell}
        type="button"
        className={className}
        data-cell={cell}
        aria-label={t('cell.at', { what, ...countedFromOne(place) })}
        onMouseDown={keepFocus}
        onFocus={() => actions.onPoint(cell)}
        onBlur={() => actions.onPoint(null)}
        onPointerMove={({ pointerType }) => pointerType !== 'touch' && actions.onPoint(cell)}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && actions.onPoint(null)}
        {...press}
      >
        {content}
      </button>
    );
  }

  const isAboutUnopened = centre !== null && scene.cells[centre] === null;
  return (
    <div
      className={classNames(
        'slices',
        isAboutUnopened && (display.bookkeeping.ruledOut[centre] ? 'of-ruled-out' : 'of-unopened'),
      )}
      style={style}
    >
      {around(middle.layer).map((layer, step) => {
        return (
          <figure key={step}>
            <figcaption className="caption clipped" aria-hidden>
              {centre !== null &&
                (layer >= 0 && layer < box.layers
                  ? t('lens.layer', { number: layer + 1 })
                  : t('lens.outside'))}
            </figcaption>
            <Slice
              {...{ display, layer, renderFace }}
              rows={around(middle.row)}
              columns={around(middle.column)}
            />
          </figure>
        );
      })}
      {comparison && <PressBlocker />}
    </div>
  );
}

/** A cell's 3×3×3 neighbourhood as three slices side by side, and what it adds up to. */
export function Lens({ display, actions }: LensProps): ReactNode {
  const {
    scene,
    axis,
    theme: { t },
  } = display;
  const { pointed, comparison } = useAttention();
  const centre = comparison ? centreOf(comparison) : pointed;
  const title =
    centre === null ? t('lens.name') : t('lens.title', countedFromOne(shownPlace(scene.shape, axis, centre)));
  return (
    <section className={classNames('lens card', comparison && 'pinned')} aria-label={title}>
      <Slices display={display} actions={actions} centre={centre} />
      <LensWords display={display} />
    </section>
  );
}
