import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { minesLeft } from '#shared/minroob/position/types.ts';
import { useWholeState } from '../../../controls/use-observed.ts';
import { useSetting, useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useTableFact } from '../../../table/state/use-table.ts';
import { subtitleOf, titleOf } from '../common/words.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';

interface StatusProps {
  readonly session: PuzzleSession;
  readonly isRunning: boolean;
}

function Clock({ session, isRunning }: StatusProps): ReactNode {
  const t = useT();
  const [, setTicks] = useState(0);
  const ms = session.stopwatch.read();
  useEffect(() => {
    const timer = isRunning
      ? setTimeout(() => setTicks((ticks) => ticks + 1), 1000 - (ms % 1000))
      : undefined;
    return () => clearTimeout(timer);
  });
  return <b role="timer">{t.clock(ms)}</b>;
}

/** Which puzzle it is, and how it stands. */
export function Status(props: StatusProps): ReactNode {
  const t = useT();
  const { session } = props;
  const { puzzle } = session;
  const left = useTableFact(({ scene }) => minesLeft(scene));
  const showsClock = useSetting('showsClock');
  useWholeState(session);
  const mistakes = useTableFact(() => session.mistakes);
  return (
    <div className="puzzle-status" data-player="1">
      <h2>
        <bdi className="clipped">{titleOf(puzzle, t)}</bdi>
        <small className="clipped">{subtitleOf(puzzle, t)}</small>
      </h2>
      <p className="to-find">
        <b>
          <Token player={1} />
          <span key={left} className="score">
            {t.number(left)}
          </span>
        </b>{' '}
        {t('game.minesLeft', { count: left })}
      </p>
      {showsClock && (
        <p>
          <Clock {...props} /> {t('puzzle.time')}
        </p>
      )}
      <p className={mistakes > 0 ? 'mistakes some' : 'mistakes'}>
        <b>{t.number(mistakes)}</b> {t('puzzle.mistakesLabel', { count: mistakes })}
      </p>
    </div>
  );
}
