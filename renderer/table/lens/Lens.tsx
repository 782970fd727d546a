import { PinOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMemo } from 'react';
import { neighboursOf } from '#shared/minroob/geometry/neighbours.ts';
import type { Place } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne, isInside } from '#shared/minroob/geometry/shape.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { groundTile } from '../../skin/ground-style.ts';
import { describeLook } from '../board/describe-cell.ts';
import { textOf } from '../board/looks.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { usePress } from '../board/use-press.ts';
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
    overlays,
    comparison,
    theme: { t, paint },
  } = view;
  const { shape } = scene;
  const box = shownSize(shape, axis);
  const middle = centre === null ? null : shownPlace(shape, axis, centre);
  const counted = centre === null ? [] : [centre, ...neighboursOf(shape).counted[centre]];
  const style = useMemo(() => ({ '--ground-tile': groundTile(paint) }) as CSSProperties, [paint]);
  const position = useMemo(() => [scene, centre, axis], [scene, centre, axis]);
  const press = usePress({ cellOf, position }, actions);

  function face(place: Place | null, key: string): ReactNode {
    const cell = place && isInside(box, place) ? shownCell(shape, axis, place) : -1;
    if (!place || !counted.includes(cell)) return <span key={key} className="face outside" />;
    const look = looks[cell];
    const here = overlays[place.layer].filter(({ top, left }) => top === place.row && left === place.column);
    const zone = here.find(({ kind }) => kind.startsWith('zone'));
    const isRinged = here.some(({ kind }) => kind === 'pointer advice-ring');
    const className = classNames('face', look.classes, cell === centre && 'centre', isRinged && 'ringed');
    // A face has no room for the sign of an estimate, which the board and the card above both give.
    const text = textOf(look, false, t)?.replace('~', '');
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
function Neighbourhood({ view, actions }: LensProps): ReactNode {
  const {
    scene,
    axis,
    pointed,
    comparison,
    theme: { t },
  } = view;
  const centre = comparison?.first.id ?? pointed;
  const title =
    centre === null ? t('lens.name') : t('lens.title', countedFromOne(shownPlace(scene.shape, axis, centre)));
  return (
    <section className={classNames('lens card', comparison && 'pinned')} aria-label={title}>
      <Slices view={view} actions={actions} centre={centre} />
      <LensWords view={view} />
      {comparison && <CommandButton id="unpin" icon={PinOff} className="unpin" />}
    </section>
  );
}

export const Lens = afterFrame(Neighbourhood);
