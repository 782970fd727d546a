import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { changeSettings } from '../../../services/settings.ts';
import './welcome.css';

export function Welcome(): ReactNode {
  const t = useT();
  return (
    <section className="welcome card stack" aria-labelledby="welcome-title">
      <div>
        <h2 id="welcome-title">{t('welcome.title')}</h2>
        <p>{t('welcome.body')}</p>
      </div>
      <div className="row">
        <Button look="primary" onClick={() => runCommand('how-to-play')}>
          {t('command.how-to-play')}
        </Button>
        <Button look="quiet" onClick={() => changeSettings({ isWelcomeDismissed: true })}>
          {t('welcome.dismiss')}
        </Button>
      </div>
    </section>
  );
}
