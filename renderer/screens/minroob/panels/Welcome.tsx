import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import { useIsDealing, useMinroob } from '../game/context.ts';
import './offer.css';

export function Welcome(): ReactNode {
  const { commands, settings } = useServices();
  const t = useT();
  const [{ games }, isDealing] = [useMinroob(), useIsDealing()];
  return (
    <section className="welcome offer-card card" aria-labelledby="welcome-title">
      <div>
        <h2 id="welcome-title">{t('welcome.title')}</h2>
        <p>{t('welcome.body')}</p>
      </div>
      <div className="offer-buttons">
        <Button look="primary" aria-busy={isDealing} onClick={() => games.startLadder()}>
          {t(isDealing ? 'setup.dealing' : 'lesson.playComputer')}
        </Button>
        <Button onClick={() => commands.run('how-to-play')}>{t('command.how-to-play')}</Button>
        <IconButton
          icon={X}
          className="dismiss"
          label={t('welcome.dismiss')}
          onClick={() => settings.change({ isWelcomeDismissed: true })}
        />
      </div>
    </section>
  );
}
