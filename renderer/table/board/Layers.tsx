import { type CSSProperties, memo, type ReactNode, useDeferredValue, useEffect, useRef } from 'react';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { markOutOfView } from '../../controls/mark-out-of-view.ts';
import type { Handles } from '../placement/layer-placement.ts';
import { Board } from './Board.tsx';
import type { BoardTheme } from './board-theme.ts';
import { LayerOverlays } from './LayerOverlays.tsx';
import { spotAt } from './spot-at.ts';
import type { LayerDisplay } from './use-layers.ts';
import './layers.css';

interface SharedProps {
  readonly theme: BoardTheme;
  readonly hasGround: boolean;

  readonly onSelect: (layer: number) => void;
  readonly onPoint: (cell: number | null) => void;
}

interface HandleProps extends SharedProps {
  readonly layer: LayerDisplay;
  readonly isCurrent: boolean;
  /** Its large board is shown, and has the overlays. */
  readonly isOpen: boolean;
  readonly isSmall: boolean;
}

const Handle = memo(function Handle({
  layer,
  isCurrent,
  isOpen,
  isSmall,
  theme,
  hasGround,
  onSelect,
  onPoint,
}: HandleProps): ReactNode {
  const { index } = layer;
  const { t } = theme;
  const count = layer.looks.filter(({ kind }) => kind === 'unknown').length;
  const label = t('game.layerEntry', { number: index + 1, count });
  return (
    <>
      <b className="layer-label" aria-hidden>
        {t.number(index + 1)}
      </b>
      <Board
        type="mini"
        layer={layer}
        isSmall={isSmall}
        theme={theme}
        hasGround={hasGround}
        className={classNames(isCurrent && 'current')}
      >
        {!isOpen && <LayerOverlays layer={layer} isMini />}
        <button
          type="button"
          className="layerMask"
          title={layer.isChanged ? `${label}\n${t('game.layerChanged')}` : label}
          aria-current={isCurrent}
          tabIndex={isCurrent ? 0 : -1}
          onMouseDown={keepFocus}
          onPointerMove={(event) =>
            event.pointerType !== 'touch' &&
            onPoint(layer.cells[spotAt(event.currentTarget, event, layer) ?? 0])
          }
          onPointerLeave={() => onPoint(null)}
          onClick={() => onSelect(index)}
        />
      </Board>
    </>
  );
});

/** A smaller cell has a dot in place of its digits. */
const SMALLEST_WITH_DIGITS_PX = 14;
/** With so many layers a flood changes more small cells than large ones, so they follow in the next frame. */
const FEWEST_DEFERRED = 9;

interface LayersProps extends SharedProps {
  readonly layers: readonly LayerDisplay[];
  readonly current: number;
  readonly open: readonly number[];
  readonly handles: Handles;
}

/** A small picture of each layer, with its number. A press views that layer. */
export function Layers({ layers: latest, current, open, handles, ...shared }: LayersProps): ReactNode {
  const { frame, size, isUpright, corners } = handles;
  const deferred = useDeferredValue(latest.length >= FEWEST_DEFERRED ? latest : null);
  const layers = deferred?.[0].cells === latest[0].cells ? deferred : latest;
  const isSmall = size / Math.max(layers[0].rows, layers[0].columns) < SMALLEST_WITH_DIGITS_PX;
  const scrolls = corners.some(({ x, y }) => x + size > frame.width || y + size > frame.height);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = box.current as HTMLElement;
    return scrolls ? markOutOfView(list, list.querySelectorAll('.layer')) : undefined;
  }, [layers.length, scrolls]);
  useEffect(() => {
    if (!scrolls) return undefined;
    // With the next frame, whose layout is needed anyway.
    const request = requestAnimationFrame(() =>
      box.current?.querySelector('.viewed')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return () => cancelAnimationFrame(request);
  }, [current, scrolls]);

  const style = {
    left: frame.x,
    top: frame.y,
    width: frame.width,
    height: frame.height,
    '--room': `${size}px`,
  };
  return (
    <nav
      ref={box}
      className={classNames('layers', isUpright && 'upright', scrolls && 'scrolls')}
      style={style as CSSProperties}
      aria-label={shared.theme.t('game.layers')}
    >
      <ol>
        {layers.map((layer) => (
          <li
            key={layer.index}
            className={classNames(
              'layer',
              layer.isChanged && 'changed',
              layer.index === current && 'viewed',
              open.includes(layer.index) && 'open',
            )}
            style={{
              translate: `${Math.round(corners[layer.index].x)}px ${Math.round(corners[layer.index].y)}px`,
            }}
          >
            <Handle
              layer={layer}
              isCurrent={layer.index === current}
              isOpen={open.includes(layer.index)}
              isSmall={isSmall}
              {...shared}
            />
          </li>
        ))}
      </ol>
    </nav>
  );
}
