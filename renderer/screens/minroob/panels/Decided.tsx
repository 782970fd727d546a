import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { usePanel } from '../game/panel-store.ts';
import './offer.css';

/** Offers to end a game whose winner is known. */
export function Decided({ winner }: { winner: string }): ReactNode {
  const t = useT();
  return (
    <section className="decided offer-card card" aria-label={t('game.endedEarly')}>
      <div role="status">
        <h2>{t('game.endedEarly')}</h2>
        <p>{t('game.decided', { name: winner })}</p>
      </div>
      <div className="offer-buttons">
        <Button look="primary" onClick={() => runCommand('end-early')}>
          {t('game.endHere')}
        </Button>
        <Button onClick={() => usePanel.setState({ playsToEnd: true })}>{t('game.playOn')}</Button>
      </div>
    </section>
  );
}
