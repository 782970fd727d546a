import { type CSSProperties, memo, type ReactNode, useEffect, useRef } from 'react';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { markOutOfView } from '../../controls/mark-out-of-view.ts';
import { Board } from './Board.tsx';
import type { BoardTheme } from './board-theme.ts';
import type { Overlay } from './overlays.ts';
import { spotAt } from './spot-at.ts';
import type { LayerView } from './use-layers.ts';
import './layers.css';

interface SharedProps {
  readonly theme: BoardTheme;
  readonly hasGround: boolean;

  readonly onSelect: (layer: number) => void;
  readonly onPoint: (cell: number | null) => void;
}

interface EntryProps extends SharedProps {
  readonly layer: LayerView;
  readonly isCurrent: boolean;
  readonly overlays: readonly Overlay[];
}

const Entry = memo(function Entry({
  layer,
  isCurrent,
  overlays,
  theme,
  hasGround,
  onSelect,
  onPoint,
}: EntryProps): ReactNode {
  const { index } = layer;
  const { t } = theme;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!isCurrent) return undefined;
    // With the next frame, whose layout is needed anyway.
    const frame = requestAnimationFrame(() =>
      element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [isCurrent]);
  const count = layer.looks.filter(({ kind }) => kind === 'unknown').length;
  const label = t('game.layerEntry', { number: index + 1, count });
  return (
    <li ref={element} className={classNames('layer', layer.isChanged && 'changed', isCurrent && 'viewed')}>
      <span className="layer-label" aria-hidden>
        <b>{t.number(index + 1)}</b>
        <small>{t.number(count)}</small>
      </span>
      <Board
        type="mini"
        layer={layer}
        overlays={overlays}
        theme={theme}
        hasGround={hasGround}
        className={classNames(isCurrent && 'current')}
      >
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
    </li>
  );
});

interface LayersProps extends SharedProps {
  readonly layers: readonly LayerView[];
  readonly current: number;
  readonly overlays: readonly (readonly Overlay[])[];
  /** They run across, above the large boards. */
  readonly isStrip: boolean;
}

export function Layers({ layers, current, overlays, isStrip, ...shared }: LayersProps): ReactNode {
  const { t } = shared.theme;
  const n = layers.length;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = box.current as HTMLElement;
    return markOutOfView(list, list.querySelectorAll('.layer'));
  }, [n]);
  return (
    <nav
      ref={box}
      className={classNames('layers', isStrip ? 'strip' : n > 6 && n <= 10 && 'paired')}
      style={{ '--n': n } as CSSProperties}
      aria-label={t('game.layers')}
    >
      <ol>
        {layers.map((layer) => (
          <Entry
            key={layer.index}
            layer={layer}
            isCurrent={layer.index === current}
            overlays={overlays[layer.index]}
            {...shared}
          />
        ))}
      </ol>
    </nav>
  );
}
