import { Minus, Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { MODES } from '#shared/blocks/state.ts';
import { HIGHEST_START_LEVEL } from '#shared/blocks/timing.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Segments } from '../../controls/fields.tsx';
import { Key } from '../../controls/Key.tsx';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { useIsEnabled, useKeyName, useServices, useSetting, useT } from '../../services/hooks.ts';
import { useBlocks, useBlocksSession } from './blocks-context.ts';
import { hasOnlyUnknownGamepads } from './gamepad.ts';
import { HowItWent } from './Results.tsx';

/** Whoever is still hammering a key or the glass as the game ends should see the result, not start again. */
const RESULT_GRACE_MS = 700;

function BringBack(): ReactNode {
  const [session, t] = [useBlocksSession(), useT()];
  const replaced = useBlocks(() => session.putAside);
  return (
    replaced && (
      <Button look="quiet" icon={Undo2} onClick={() => session.bringBack()}>
        {t('blocks.bringBack', { score: replaced.score })}
      </Button>
    )
  );
}

/** What every menu ends with. */
function More(): ReactNode {
  const { navigation } = useServices();
  const t = useT();
  const [hasUnknownPad, setHasUnknownPad] = useState(hasOnlyUnknownGamepads);
  useWindowEvent('gamepadconnected', () => setHasUnknownPad(hasOnlyUnknownGamepads()));
  return (
    <>
      <BringBack />
      <Button look="quiet" onClick={() => navigation.openDialog('blocks-results')}>
        {t('blocks.bestResults')}
      </Button>
      <Button look="quiet" onClick={() => navigation.openDialog('blocks-options')}>
        {t('blocks.options')}
      </Button>
      {hasUnknownPad && (
        <p className="muted mode-note" role="status">
          {t('blocks.unknownGamepad')}
        </p>
      )}
    </>
  );
}

function SourceButton({ children }: { children?: ReactNode }): ReactNode {
  const { commands } = useServices();
  const t = useT();
  return (
    useIsEnabled('source') && (
      <Button look="quiet" onClick={() => commands.run('source')}>
        {t('command.source')} {children}
      </Button>
    )
  );
}

function Title(): ReactNode {
  const { settings } = useServices();
  const session = useBlocksSession();
  const keyName = useKeyName();
  const waiting = session.game?.ending === null ? session.game?.mode : undefined;
  const t = useT();
  const mode = useSetting('blocksMode');
  const level = useSetting('blocksLevel');
  return (
    <>
      <h2>{t('command.show-blocks')}</h2>
      <Segments
        options={MODES}
        value={mode}
        labelOf={(option) => t(`blocks.${option}`)}
        onChange={(blocksMode) => settings.change({ blocksMode })}
      />
      <p className="muted mode-note">{t(`blocks.${mode}About`)}</p>
      <div className="level-stepper">
        <IconButton
          icon={Minus}
          label={t('blocks.slower')}
          disabled={level === 1}
          onClick={() => settings.change({ blocksLevel: level - 1 })}
        />
        <span aria-live="polite">{t('blocks.startLevel', { level })}</span>
        <IconButton
          icon={Plus}
          label={t('blocks.faster')}
          disabled={level === HIGHEST_START_LEVEL}
          onClick={() => settings.change({ blocksLevel: level + 1 })}
        />
      </div>
      <Button look="primary" onClick={() => session.startGame()}>
        {t('blocks.play')}
      </Button>
      {waiting && (
        <Button onClick={() => session.chooseMode(waiting)}>
          {t('blocks.backTo', { mode: t(`blocks.${waiting}`) })}
        </Button>
      )}
      <More />
      <SourceButton>
        <Key>{keyName('KeyG')}</Key>
      </SourceButton>
    </>
  );
}

function Paused(): ReactNode {
  const { settings } = useServices();
  const session = useBlocksSession();
  const t = useT();
  const isMusicMuted = useSetting('isMusicMuted');
  const isMuted = useSetting('isMuted');
  const asksRestart = useBlocks((blocks) => blocks.asksRestart);
  return (
    <>
      <h2>{t('blocks.paused')}</h2>
      {asksRestart && <p role="alert">{t('blocks.pressAgain')}</p>}
      <Button look="primary" onClick={() => session.resume()}>
        {t('blocks.resume')}
      </Button>
      <Button onClick={() => session.restart()}>{t('blocks.restart')}</Button>
      <Button onClick={() => session.quitToTitle()}>{t('blocks.quit')}</Button>
      <Button look="quiet" onClick={() => settings.toggle('isMusicMuted')}>
        {t(isMusicMuted ? 'blocks.unmuteMusic' : 'blocks.muteMusic')}
      </Button>
      <Button look="quiet" onClick={() => settings.toggle('isMuted')}>
        {t(isMuted ? 'blocks.unmuteEffects' : 'blocks.muteEffects')}
      </Button>
      <More />
      <SourceButton />
    </>
  );
}

function Over(): ReactNode {
  const { navigation } = useServices();
  const session = useBlocksSession();
  const t = useT();

  const game = session.game;
  const [isReady, setIsReady] = useState(false);
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isReady) return again.current?.focus();
    const timer = setTimeout(() => setIsReady(true), RESULT_GRACE_MS);
    return () => clearTimeout(timer);
  }, [isReady]);
  return (
    <>
      {game && <HowItWent game={game} />}
      <Button ref={again} look="primary" disabled={!isReady} onClick={() => session.restart()}>
        {t('blocks.again')}
      </Button>
      <Button disabled={!isReady} onClick={() => session.quitToTitle()}>
        {t('blocks.changeMode')}
      </Button>
      <Button look="quiet" disabled={!isReady} onClick={() => navigation.openDialog('blocks-results')}>
        {t('blocks.bestResults')}
      </Button>
    </>
  );
}

const CONTENTS = { title: Title, paused: Paused, over: Over };

/** What lies over the well whenever the game is not running. */
export function WellMenu({ phase }: { phase: keyof typeof CONTENTS }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.querySelector<HTMLElement>('.primary')?.focus(), [phase]);
  const Content = CONTENTS[phase];
  return (
    <div ref={element} className="well-menu card">
      <Content />
    </div>
  );
}
