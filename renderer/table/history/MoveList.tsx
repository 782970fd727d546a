import { useVirtualizer } from '@tanstack/react-virtual';
import type { RefObject } from 'react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { Shape } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { type Axis, shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { isFind } from '#shared/minroob/rules/line.ts';
import { clamp } from '#shared/values.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/hooks.ts';
import { describeMove } from '../players/move-text.ts';
import { Token } from '../players/Token.tsx';
import './history.css';

/** A first guess: rows are measured once drawn. */
const ROW_PX = 27;

interface MoveListProps {
  readonly shape: Shape;
  readonly axis: Axis;
  readonly names: PerPlayer<string>;
  readonly steps: readonly Step[];
  /** The index of the marked move; those after it are shown as still to come. */
  readonly current: number;
  readonly onChoose: (index: number) => void;
  /** Something more to say of a move. */
  readonly badge?: (index: number) => ReactNode;
  /** It is kept up to date with the moves that are drawn. */
  readonly listed?: RefObject<readonly number[]>;
}

export const MoveList = memo(function MoveList({
  steps,
  current,
  onChoose,
  badge,
  listed,
  ...wording
}: MoveListProps): ReactNode {
  const t = useT();
  const box = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: steps.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW_PX,
    overscan: 12,
    // A card under the boards takes a little of the list's height.
    scrollPaddingEnd: ROW_PX,
  });
  const { width, height } = list.scrollRect ?? {};
  useEffect(() => {
    if (width && height && steps.length > 0) list.scrollToIndex(clamp(current, 0, steps.length - 1));
  }, [list, current, steps.length, width, height]);
  const items = list.getVirtualItems();
  const rows = items.map(({ index }) => index);
  useEffect(() => {
    if (listed) listed.current = rows;
  });
  if (steps.length === 0) return <p className="no-moves muted">{t('history.empty')}</p>;
  const tabStop = clamp(current, rows[0], rows[rows.length - 1]);
  return (
    <div ref={box} className="move-list">
      <ol style={{ blockSize: list.getTotalSize(), paddingBlockStart: items[0]?.start }}>
        {rows.map((index) => {
          const move = steps[index];
          const isFlood = move.opened.length > 1;
          const found = isFlood ? t('history.flood', { count: move.opened.length }) : t.number(move.faces[0]);
          return (
            <li key={index} ref={list.measureElement} data-index={index}>
              <button
                type="button"
                className={classNames('move', index > current && 'ahead')}
                title={describeMove(move, wording, t)}
                aria-current={index === current}
                tabIndex={index === tabStop ? 0 : -1}
                onMouseDown={keepFocus}
                onClick={() => onChoose(index)}
              >
                <small>{t.number(index + 1)}</small>
                <Token player={move.player} />
                <span className="clipped">
                  {t('history.place', countedFromOne(shownPlace(wording.shape, wording.axis, move.cell)))}
                </span>
                <b
                  className={classNames(isFind(move) && 'point', isFlood && 'flood')}
                  data-player={move.player}
                >
                  {isFind(move) ? t('history.mine') : found}
                </b>
                {badge?.(index)}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
});
