import { memo, type ReactNode } from 'react';
import { keepFocus } from '../../common/Button.tsx';
import { useT } from '../../shell/shell-store.ts';
import { seekPly, useMinroob } from '../minroob-store.ts';

/** Says that the board shows the past, and leads back to the present. */
export const EarlierMove = memo(function EarlierMove(): ReactNode {
  const t = useT();
  const game = useMinroob(({ isBrowsing, match }) => (isBrowsing ? match.game : null));
  if (!game || game.ply === game.moves.length) return null;
  return (
    <button type="button" className="rim-note" onMouseDown={keepFocus} onClick={() => seekPly(Infinity)}>
      {t('history.moveOf', { ply: game.ply, total: game.moves.length })} · <u>{t('history.toLatest')}</u>
    </button>
  );
});
