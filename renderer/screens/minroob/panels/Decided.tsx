import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import { useGame } from '../game/context.ts';
import './offer.css';

/** Offers to end a game whose winner is known. */
export function Decided({ winner }: { winner: string }): ReactNode {
  const { commands } = useServices();
  const [t, { panel }] = [useT(), useGame()];
  return (
    <section className="decided offer-card card" aria-label={t('game.endedEarly')}>
      <div role="status">
        <h2>{t('game.endedEarly')}</h2>
        <p>{t('game.decided', { name: winner })}</p>
      </div>
      <div className="offer-buttons">
        <Button look="primary" onClick={() => commands.run('end-early')}>
          {t('game.endHere')}
        </Button>
        <Button onClick={() => panel.set({ playsToEnd: true })}>{t('game.playOn')}</Button>
      </div>
    </section>
  );
}
