import type { ReactNode } from 'react';
import { memo, useMemo } from 'react';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { Coordinates } from '../board/Coordinates.tsx';
import type { Overlay } from '../board/overlays.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { PlayBoard } from '../board/PlayBoard.tsx';
import type { LayerView } from '../board/use-layers.ts';
import type { TableView } from '../view/use-table-view.ts';

interface TrayProps extends Pick<TableView, 'scene' | 'axis' | 'names' | 'theme'> {
  readonly layer: LayerView;
  readonly overlays: readonly Overlay[];
  /** Only the viewed layer has the cursor. */
  readonly cursor: number | null;
  readonly actions: BoardActions;
  readonly onSelect: (layer: number) => void;
}

/** A large board in its rim. The viewed one's has the colour of whoever is to move. */
export const Tray = memo(function Tray({ scene, onSelect, ...board }: TrayProps): ReactNode {
  const {
    layer,
    axis,
    cursor,
    theme: { t },
  } = board;
  const { shape, outcome, turn } = scene;
  const position = useMemo(() => [scene, layer.index, axis], [scene, layer.index, axis]);
  const isViewed = cursor !== null;
  const number = layer.index + 1;
  return (
    <div
      className={classNames(
        'tray',
        isViewed && `viewed rim-${outcome ?? turn}`,
        layer.isChanged && 'changed',
      )}
    >
      <Coordinates rows={layer.rows} columns={layer.columns} t={t} />
      <PlayBoard type={isViewed ? 'main' : 'near'} shape={shape} position={position} {...board} />
      <button
        type="button"
        className="tray-name"
        tabIndex={-1}
        aria-label={t('lens.layer', { number })}
        aria-current={isViewed}
        onMouseDown={keepFocus}
        onClick={() => onSelect(layer.index)}
      >
        <span className="tray-word">{t('lens.layer', { number })}</span>
        <span className="tray-number">{t.number(number)}</span>
      </button>
    </div>
  );
});
