import { type CSSProperties, memo, type ReactNode, useEffect, useRef } from 'react';
import type { Player } from '#shared/minroob/types.ts';
import { keepFocus } from '../../common/Button.tsx';
import { classNames } from '../../common/class-names.ts';
import { useT } from '../../shell/shell-store.ts';
import { Board } from './Board.tsx';
import type { LayerView } from './use-layers.ts';
import './layers.css';

interface EntryProps {
  readonly n: number;
  readonly index: number;
  readonly layer: LayerView;
  readonly isCurrent: boolean;
  readonly onSelect: (layer: number) => void;
}

const Entry = memo(function Entry({ n, index, layer, isCurrent, onSelect }: EntryProps): ReactNode {
  const t = useT();
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isCurrent]);
  const count = layer.looks.filter(({ kind }) => kind === 'unknown').length;
  const label = t('game.layerEntry', { number: index + 1, count });
  return (
    <li ref={element} className={classNames('layer', layer.isChanged && 'changed')}>
      <span className="layer-label" aria-hidden>
        <b>{t.number(index + 1)}</b>
        <small>{t.number(count)}</small>
      </span>
      <Board type="mini" n={n} layer={layer} className={classNames(isCurrent && 'current')}>
        <button
          type="button"
          className="layerMask"
          title={layer.isChanged ? `${label}\n${t('game.layerChanged')}` : label}
          aria-current={isCurrent}
          tabIndex={isCurrent ? 0 : -1}
          onMouseDown={keepFocus}
          onClick={() => onSelect(index)}
        />
      </Board>
    </li>
  );
});

interface LayersProps {
  readonly layers: readonly LayerView[];
  readonly current: number;
  /** Whose colour marks the layers that changed. */
  readonly lastMover: Player | undefined;
  readonly onSelect: (layer: number) => void;
}

export function Layers({ layers, current, lastMover, onSelect }: LayersProps): ReactNode {
  const t = useT();
  const n = layers.length;
  return (
    <nav
      className={classNames('layers', n > 6 && 'many', lastMover && `after-${lastMover}`)}
      style={{ '--n': n } as CSSProperties}
      aria-label={t('game.layers')}
    >
      <ol>
        {layers.map((layer, index) => (
          <Entry
            key={layer.cells[0]}
            n={n}
            index={index}
            layer={layer}
            isCurrent={index === current}
            onSelect={onSelect}
          />
        ))}
      </ol>
    </nav>
  );
}
