import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { MODES } from '#shared/blocks/state.ts';
import { HIGHEST_START_LEVEL } from '#shared/blocks/timing.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Segments } from '../../controls/fields.tsx';
import { runCommand } from '../../services/commands.ts';
import { useT } from '../../services/language.ts';
import { openDialog } from '../../services/navigation.ts';
import { changeSettings, toggleSetting, useSetting } from '../../services/settings.ts';
import { type Phase, useBlocks } from './blocks-store.ts';
import { OptionsDialog } from './OptionsDialog.tsx';
import { resultText } from './Panels.tsx';
import { currentGame, quitToTitle, resume, startGame } from './session.ts';

/** Whoever is still hammering a key or the glass as the game ends should see the result, not start again. */
const RESULT_GRACE_MS = 700;

function Title(): ReactNode {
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
        onChange={(blocksMode) => {
          changeSettings({ blocksMode });
          useBlocks.setState({ mode: blocksMode });
        }}
      />
      <p className="muted mode-note">{t(`blocks.${mode}About`)}</p>
      <div className="level-stepper">
        <IconButton
          icon={Minus}
          label={t('blocks.slower')}
          disabled={level === 1}
          onClick={() => changeSettings({ blocksLevel: level - 1 })}
        />
        <span aria-live="polite">{t('blocks.startLevel', { level })}</span>
        <IconButton
          icon={Plus}
          label={t('blocks.faster')}
          disabled={level === HIGHEST_START_LEVEL}
          onClick={() => changeSettings({ blocksLevel: level + 1 })}
        />
      </div>
      <Button look="primary" onClick={startGame}>
        {t('blocks.play')}
      </Button>
      <Button onClick={() => openDialog(OptionsDialog)}>{t('blocks.options')}</Button>
      <Button look="quiet" onClick={() => runCommand('source')}>
        {t('command.source')} <kbd>G</kbd>
      </Button>
    </>
  );
}

function Paused(): ReactNode {
  const t = useT();
  const isMusicMuted = useSetting('isMusicMuted');
  const isMuted = useSetting('isMuted');
  return (
    <>
      <h2>{t('blocks.paused')}</h2>
      <Button look="primary" onClick={resume}>
        {t('blocks.resume')}
      </Button>
      <Button onClick={startGame}>{t('blocks.restart')}</Button>
      <Button onClick={quitToTitle}>{t('blocks.quit')}</Button>
      <Button look="quiet" onClick={() => toggleSetting('isMusicMuted')}>
        {t(isMusicMuted ? 'blocks.unmuteMusic' : 'blocks.muteMusic')}
      </Button>
      <Button look="quiet" onClick={() => toggleSetting('isMuted')}>
        {t(isMuted ? 'blocks.unmuteEffects' : 'blocks.muteEffects')}
      </Button>
      <Button look="quiet" onClick={() => openDialog(OptionsDialog)}>
        {t('blocks.options')}
      </Button>
      <Button look="quiet" onClick={() => runCommand('source')}>
        {t('command.source')}
      </Button>
    </>
  );
}

function Over(): ReactNode {
  const t = useT();
  const { mode, score, isNewBest } = useBlocks();
  const game = currentGame();
  const [isReady, setIsReady] = useState(false);
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isReady) return again.current?.focus();
    const timer = setTimeout(() => setIsReady(true), RESULT_GRACE_MS);
    return () => clearTimeout(timer);
  }, [isReady]);
  const isFinished = game?.ending === 'finished';
  return (
    <>
      <div role="alert">
        <h2>{t(isFinished ? 'blocks.finished' : 'blocks.gameOver')}</h2>
        <p className="final-result">{isFinished ? resultText(mode, game.time, t) : t.number(score)}</p>
        {isNewBest && <p className="new-best">{t('blocks.newBest')}</p>}
      </div>
      <Button ref={again} look="primary" disabled={!isReady} onClick={startGame}>
        {t('blocks.again')}
      </Button>
      <Button disabled={!isReady} onClick={quitToTitle}>
        {t('blocks.changeMode')}
      </Button>
    </>
  );
}

const CONTENTS = { title: Title, paused: Paused, over: Over };

/** What lies over the well whenever the game is not running. */
export function WellMenu({ phase }: { phase: Exclude<Phase, 'playing'> }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.querySelector<HTMLElement>('.primary')?.focus(), [phase]);
  const Content = CONTENTS[phase];
  return (
    <div ref={element} className="well-menu card">
      <Content />
    </div>
  );
}
