import { Pause } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { IconButton } from '../../controls/Button.tsx';
import { noFling } from '../../controls/no-fling.ts';
import { Screen } from '../../frame/Screen.tsx';
import { useT } from '../../services/language.ts';
import { useSetting } from '../../services/settings.ts';
import { useBlocks } from './blocks-store.ts';
import { playMusic } from './music.ts';
import { Callout, Figures, HoldPanel, KeyHints, NextPanel } from './Panels.tsx';
import { pause, startGame } from './session.ts';
import { useControls } from './use-controls.ts';
import { useGestures } from './use-gestures.ts';
import { Well } from './Well.tsx';
import { WellMenu } from './WellMenu.tsx';
import './blocks.css';

export function BlocksScreen(): ReactNode {
  const t = useT();
  const phase = useBlocks((blocks) => blocks.phase);
  const mode = useBlocks((blocks) => blocks.mode);
  const hasMusic = !useSetting('isMusicMuted') && phase === 'playing';
  useControls(phase);
  useEffect(() => (hasMusic ? playMusic() : undefined), [hasMusic]);
  // Coming here means wanting to play: only a game that is waiting stands in the way.
  useEffect(() => {
    if (['title', 'over'].includes(useBlocks.getState().phase)) startGame();
  }, []);
  return (
    <Screen
      title={t('command.show-blocks')}
      headline={<p className="screen-lead">{t(`blocks.${mode}`)}</p>}
      actions={
        <IconButton icon={Pause} label={t('action.menu')} disabled={phase !== 'playing'} onClick={pause} />
      }
    >
      <div ref={phase === 'playing' ? noFling : undefined} className="blocks-room" {...useGestures()}>
        <div className="blocks" data-phase={phase}>
          <HoldPanel />
          <Figures />
          <div className="well-frame">
            <Well />
            <Callout />
          </div>
          <NextPanel />
          <KeyHints />
          {phase !== 'playing' && <WellMenu phase={phase} />}
        </div>
        <p className="touch-hints muted">{t('blocks.touchHelp')}</p>
      </div>
    </Screen>
  );
}
