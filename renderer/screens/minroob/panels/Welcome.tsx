import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import { Dock } from '../../../table/dock/Dock.tsx';
import { useIsDealing, useMinroob } from '../game/context.ts';
import './welcome.css';

export function Welcome(): ReactNode {
  const { commands, settings } = useServices();
  const t = useT();
  const [{ games }, isDealing] = [useMinroob(), useIsDealing()];
  const tools = (
    <>
      <Button look="primary" aria-busy={isDealing} onClick={() => games.startLadder()}>
        {t(isDealing ? 'setup.dealing' : 'lesson.playComputer')}
      </Button>
      <Button onClick={() => commands.run('how-to-play')}>{t('command.how-to-play')}</Button>
    </>
  );
  return (
    <Dock tools={tools}>
      <section className="welcome" aria-labelledby="welcome-title">
        <div>
          <h2 id="welcome-title">{t('welcome.title')}</h2> <p>{t('welcome.body')}</p>
        </div>
        <IconButton
          icon={X}
          label={t('welcome.dismiss')}
          onClick={() => settings.change({ isWelcomeDismissed: true })}
        />
      </section>
    </Dock>
  );
}
