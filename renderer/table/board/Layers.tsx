import { type CSSProperties, memo, type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Place } from '#shared/minroob/cube.ts';
import { clamp } from '#shared/values.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { markOutOfView } from '../../controls/mark-out-of-view.ts';
import { Board } from './Board.tsx';
import type { Dress } from './dress.ts';
import { focusNear } from './Halo.tsx';
import type { Ring } from './Pointer.tsx';
import type { LayerView } from './use-layers.ts';
import './layers.css';

interface SharedProps {
  readonly dress: Dress;
  readonly hasGround: boolean;
  readonly rings: readonly Ring[];
  readonly onSelect: (layer: number) => void;
  readonly onPoint: (cell: number | null) => void;
}

interface EntryProps extends SharedProps {
  readonly n: number;
  readonly layer: LayerView;
  readonly isCurrent: boolean;
  readonly focus: Place | null;
}

function spotUnder({ currentTarget, clientX, clientY }: PointerEvent, n: number): number {
  const { x, y, width } = currentTarget.getBoundingClientRect();
  const step = (offset: number): number => clamp(Math.floor((offset / width) * n), 0, n - 1);
  return step(clientY - y) * n + step(clientX - x);
}

const Entry = memo(function Entry({
  n,
  layer,
  isCurrent,
  focus,
  rings,
  dress,
  hasGround,
  onSelect,
  onPoint,
}: EntryProps): ReactNode {
  const { index } = layer;
  const { t } = dress;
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
        n={n}
        layer={layer}
        focus={focus}
        rings={rings}
        dress={dress}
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
          onPointerMove={(event) => onPoint(layer.cells[spotUnder(event, n)])}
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
  readonly focus: Place | null;
}

export function Layers({ layers, current, focus, ...shared }: LayersProps): ReactNode {
  const { t } = shared.dress;
  const n = layers.length;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = box.current as HTMLElement;
    return markOutOfView(list, list.querySelectorAll('.layer'));
  }, [n]);
  return (
    <nav
      ref={box}
      className={classNames('layers', n > 6 && n <= 10 && 'paired')}
      style={{ '--n': n } as CSSProperties}
      aria-label={t('game.layers')}
    >
      <ol>
        {layers.map((layer) => (
          <Entry
            key={layer.index}
            n={n}
            layer={layer}
            isCurrent={layer.index === current}
            focus={focusNear(focus, layer.index)}
            {...shared}
          />
        ))}
      </ol>
    </nav>
  );
}
