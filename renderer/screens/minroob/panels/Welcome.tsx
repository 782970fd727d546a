import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { dismissWelcome, startAgainstComputer, useDealing } from '../game/current-game.ts';
import './offer.css';

export function Welcome(): ReactNode {
  const t = useT();
  const { isDealing } = useDealing();
  return (
    <section className="welcome offer-card card" aria-labelledby="welcome-title">
      <div>
        <h2 id="welcome-title">{t('welcome.title')}</h2>
        <p>{t('welcome.body')}</p>
      </div>
      <div className="offer-buttons">
        <Button look="primary" aria-busy={isDealing} onClick={() => startAgainstComputer()}>
          {t(isDealing ? 'setup.dealing' : 'lesson.playComputer')}
        </Button>
        <Button onClick={() => runCommand('how-to-play')}>{t('command.how-to-play')}</Button>
        <IconButton icon={X} className="dismiss" label={t('welcome.dismiss')} onClick={dismissWelcome} />
      </div>
    </section>
  );
}
