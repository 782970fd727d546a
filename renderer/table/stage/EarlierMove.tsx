import type { ReactNode } from 'react';
import { memo } from 'react';
import { keepFocus } from '../../controls/Button.tsx';
import { useT } from '../../services/language.ts';
import { useMatch, useTable, useTableFact, useView } from '../state/use-table.ts';

/** Says that the board shows the past, and leads back to the present or on from there. */
export const EarlierMove = memo(function EarlierMove(): ReactNode {
  const t = useT();
  const table = useTable();
  const past = useView('past');
  const played = useMatch('played');
  const total = useTableFact(({ steps }) => steps.length);
  const canPlayOn = useTableFact(({ rights }) => rights.undo);
  if (!past) return null;
  return (
    <div className="rim-note earlier-move">
      <button type="button" onMouseDown={keepFocus} onClick={() => table.lookAtPly(played)}>
        {t('history.moveOf', { ply: past.ply, total })} · <u>{t('history.toLatest')}</u>
      </button>
      {canPlayOn && (
        <button
          type="button"
          className="play-on"
          onMouseDown={keepFocus}
          onClick={() => table.playFromHere()}
        >
          <u>{t('history.playOn')}</u>
        </button>
      )}
    </div>
  );
});
