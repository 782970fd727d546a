import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/hooks.ts';
import { useMatch, useTable, useTableFact, useView } from '../state/use-table.ts';

/** Says that the board shows the past, and leads back to the present or on from there. */
export function EarlierMove(): ReactNode {
  const t = useT();
  const table = useTable();
  const played = useMatch('played');
  const total = useTableFact(({ steps }) => steps.length);
  const canPlayOn = useTableFact(({ rights }) => rights.rewind);
  const moveNumber = useTableFact(({ moveNumber }) => moveNumber);
  const tries = useView('triesInPast');
  return (
    <div className="coach-line earlier-move">
      <b>{t('history.moveOf', { ply: moveNumber, total })}</b>
      <Button onClick={() => table.lookAtPly(played)}>{t('history.toLatest')}</Button>
      {canPlayOn && (
        <Button
          key={tries}
          look="primary"
          className={classNames('play-on', tries > 0 && 'pointed-out')}
          onClick={() => table.playFromHere()}
        >
          {t('history.playOn')}
        </Button>
      )}
      <span className="unseen" role="status">
        {tries > 0 && t('history.onlyLooking')}
      </span>
    </div>
  );
}
