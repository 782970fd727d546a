import { type CSSProperties, memo, type ReactNode } from 'react';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { MoveRecord } from '#shared/minroob/replay.ts';
import { type Axis, shownPlace } from '#shared/minroob/slice.ts';
import { MINE, type PerPlayer } from '#shared/minroob/types.ts';
import { clamp } from '#shared/values.ts';
import { keepFocus } from '../../common/Button.tsx';
import { classNames } from '../../common/class-names.ts';
import { useVisibleRows } from '../../common/use-visible-rows.ts';
import { useT } from '../../shell/shell-store.ts';
import { describeMove } from '../feel/Announcer.tsx';
import { Token } from './Token.tsx';
import './history.css';

interface MoveListProps {
  readonly n: number;
  readonly axis: Axis;
  readonly names: PerPlayer<string>;
  readonly records: readonly MoveRecord[];
  /** The index of the marked move; those after it are shown as still to come. */
  readonly current: number;
  readonly onChoose: (index: number) => void;
  /** Something more to say of a move. */
  readonly badge?: (index: number) => ReactNode;
}

export const MoveList = memo(function MoveList({
  records,
  current,
  onChoose,
  badge,
  ...telling
}: MoveListProps): ReactNode {
  const t = useT();
  const [box, rows] = useVisibleRows(records.length, current);
  if (records.length === 0) return <p className="no-moves muted">{t('history.empty')}</p>;
  const tabStop = clamp(current, rows[0], rows[rows.length - 1]);
  return (
    <div ref={box} className="move-list">
      <ol style={{ '--rows': records.length, '--first': rows[0] } as CSSProperties}>
        {rows.map((index) => {
          const move = records[index];
          const isFlood = move.opened.length > 1;
          const found = isFlood ? t('history.flood', { count: move.opened.length }) : t.number(move.face);
          return (
            <li key={index}>
              <button
                type="button"
                className={classNames('move', index > current && 'ahead')}
                title={describeMove(move, telling, t)}
                aria-current={index === current}
                tabIndex={index === tabStop ? 0 : -1}
                onMouseDown={keepFocus}
                onClick={() => onChoose(index)}
              >
                <small>{t.number(index + 1)}</small>
                <Token player={move.player} />
                <span className="clipped">
                  {t('history.place', countedFromOne(shownPlace(telling.n, telling.axis, move.cell)))}
                </span>
                <b
                  className={classNames(move.face === MINE && 'point', isFlood && 'flood')}
                  data-player={move.player}
                >
                  {move.face === MINE ? t('history.mine') : found}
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
