import type { CSSProperties, ReactNode } from 'react';
import { use, useMemo } from 'react';
import { cellsLitWith } from '#shared/minroob/clues/clues.ts';
import type { Place } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne, isInside } from '#shared/minroob/geometry/shape.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { groundTile } from '../../skin/ground-style.ts';
import { describeLook } from '../board/describe-cell.ts';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import { textOf } from '../board/looks.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { usePress } from '../board/use-press.ts';
import { centreOf } from '../state/pins.ts';
import { useAttention } from '../view/attention.tsx';
import type { TableView } from '../view/use-table-view.ts';
import { LensWords } from './LensWords.tsx';
import './lens.css';

const STEPS = [-1, 0, 1];
const SQUARE = STEPS.flatMap((down) => STEPS.map((across) => [down, across]));

interface LensProps {
  readonly view: TableView;
  readonly actions: BoardActions;
}

function cellOf({ target }: { target: EventTarget }): number | null {
  const cell = (target as HTMLElement).dataset.cell;
  return cell === undefined ? null : Number(cell);
}

/** The 27 cells around `centre`. Around a pinned number they can be played and marked. */
function Slices({ view, actions, centre }: LensProps & { centre: number | null }): ReactNode {
  const {
    scene,
    looks,
    axis,
    names,
    theme: { t, paint },
  } = view;
  const [{ comparison }, overlays] = [useAttention(), use(OverlaysContext)];
  const { shape } = scene;
  const box = shownSize(shape, axis);
  const middle = centre === null ? null : shownPlace(shape, axis, centre);
  const counted = centre === null ? [] : [centre, ...cellsLitWith(scene, centre)];
  const style = useMemo(() => ({ '--ground-tile': groundTile(paint) }) as CSSProperties, [paint]);
  const press = usePress({ cellOf, part: `${axis} ${centre}` }, actions);

  function face(place: Place | null, key: string): ReactNode {
    const cell = place && isInside(box, place) ? shownCell(shape, axis, place) : -1;
    if (!place || !counted.includes(cell)) return <span key={key} className="face outside" />;
    const look = looks[cell];
    const here = overlays[place.layer].filter(({ top, left }) => top === place.row && left === place.column);
    const zone = here.find(({ kind }) => kind.startsWith('zone'));
    const isRinged = here.some(({ kind }) => kind === 'pointer advice-ring');
    const className = classNames('face', look.classes, cell === centre && 'centre', isRinged && 'ringed');
    const text = textOf(look, true, t);
    if (!comparison || look.kind !== 'unknown')
      return (
        <span key={key} className={className} aria-hidden>
          {text}
        </span>
      );
    const what = [describeLook(look, names, t), zone?.text].filter(Boolean).join(' ');
    return (
      <button
        key={key}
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
        {text ?? (zone && <b className={zone.kind}>{zone.text}</b>)}
      </button>
    );
  }

  const isAboutUnopened = centre !== null && scene.cells[centre] === null;
  return (
    <div
      className={classNames(
        'slices',
        isAboutUnopened && (view.bookkeeping.ruledOut[centre] ? 'of-ruled-out' : 'of-unopened'),
      )}
      style={style}
    >
      {STEPS.map((step) => {
        const layer = middle && middle.layer + step;
        return (
          <figure key={step}>
            <figcaption className="caption clipped" aria-hidden>
              {layer !== null &&
                (layer >= 0 && layer < box.layers
                  ? t('lens.layer', { number: layer + 1 })
                  : t('lens.outside'))}
            </figcaption>
            <div className="slice">
              {SQUARE.map(([down, across]) =>
                face(
                  middle && {
                    layer: middle.layer + step,
                    row: middle.row + down,
                    column: middle.column + across,
                  },
                  `${down} ${across}`,
                ),
              )}
            </div>
          </figure>
        );
      })}
      {comparison && <PressBlocker />}
    </div>
  );
}

/** A cell's 3×3×3 neighbourhood as three slices side by side, and what it adds up to. */
export function Lens({ view, actions }: LensProps): ReactNode {
  const {
    scene,
    axis,
    theme: { t },
  } = view;
  const { pointed, comparison } = useAttention();
  const centre = comparison ? centreOf(comparison) : pointed;
  const title =
    centre === null ? t('lens.name') : t('lens.title', countedFromOne(shownPlace(scene.shape, axis, centre)));
  return (
    <section className={classNames('lens card', comparison && 'pinned')} aria-label={title}>
      <Slices view={view} actions={actions} centre={centre} />
      <LensWords view={view} />
    </section>
  );
}
