import type { ReactNode } from 'react';
import { memo } from 'react';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/hooks.ts';
import { useMatch, useTable, useTableFact, useView } from '../state/use-table.ts';

/** Says that the board shows the past, and leads back to the present or on from there. */
export const EarlierMove = memo(function EarlierMove(): ReactNode {
  const t = useT();
  const table = useTable();
  const past = useView('past');
  const played = useMatch('played');
  const total = useTableFact(({ steps }) => steps.length);
  const canPlayOn = useTableFact(({ rights }) => rights.rewind);
  const moveNumber = useTableFact(({ moveNumber }) => moveNumber);
  const tries = useView('triesInPast');
  // A puzzle's explanation leads back by itself.
  const isLedBack = useTableFact(({ scene, explainer }) => scene.isSolo === true && explainer.state !== null);
  if (!past || isLedBack) return null;
  return (
    <div className="rim-note earlier-move">
      <button type="button" onMouseDown={keepFocus} onClick={() => table.lookAtPly(played)}>
        {t('history.moveOf', { ply: moveNumber, total })} · <u>{t('history.toLatest')}</u>
      </button>
      {canPlayOn && (
        <button
          key={tries}
          type="button"
          className={classNames('play-on', tries > 0 && 'pointed-out')}
          onMouseDown={keepFocus}
          onClick={() => table.playFromHere()}
        >
          {t('history.playOn')}
        </button>
      )}
      <span className="unseen" role="status">
        {tries > 0 && t('history.onlyLooking')}
      </span>
    </div>
  );
});
