import { Pause } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from '../../controls/Button.tsx';
import { noFling } from '../../controls/no-fling.ts';
import { Screen } from '../../frame/Screen.tsx';
import { useServices, useSetting, useT } from '../../services/hooks.ts';
import { useBlocks, useBlocksSession } from './blocks-context.ts';
import { ModeButton, ModeSwitch } from './ModeSwitch.tsx';
import { playMusic } from './music.ts';
import { Callout, Figures, HoldPanel, KeyHints, NextPanel } from './Panels.tsx';
import { useControls } from './use-controls.ts';
import { useGestures } from './use-gestures.ts';
import { Well } from './Well.tsx';
import { WellMenu } from './WellMenu.tsx';
import './blocks.css';

export function BlocksScreen(): ReactNode {
  const session = useBlocksSession();
  const t = useT();
  const phase = useBlocks((blocks) => blocks.phase);
  const count = useBlocks((blocks) => blocks.count);
  const isInPlay = phase === 'playing' || phase === 'countdown';
  const hasMusic = !useSetting('isMusicMuted') && phase === 'playing';
  const { synth } = useServices();
  const music = useRef({ bar: 0 });
  useControls(phase);
  useEffect(() => (hasMusic ? playMusic(synth, music.current) : undefined), [hasMusic, synth]);
  useEffect(() => session.arrive(), [session]);
  return (
    <Screen
      title={t('command.show-blocks')}
      headline={<ModeSwitch />}
      actions={
        <>
          <ModeButton />
          <IconButton
            icon={Pause}
            label={t('action.menu')}
            disabled={!isInPlay}
            onClick={() => session.pause()}
          />
        </>
      }
    >
      <div ref={phase === 'playing' ? noFling : undefined} className="blocks-room" {...useGestures()}>
        <div className="blocks" data-phase={phase}>
          <HoldPanel />
          <Figures />
          <div className="well-frame">
            <Well />
            <Callout />
            <p className="countdown" aria-live="assertive">
              {phase === 'countdown' && <b key={count}>{t.number(count)}</b>}
            </p>
          </div>
          <NextPanel />
          <KeyHints />
          {!isInPlay && <WellMenu phase={phase} />}
        </div>
        <p className="touch-hints muted">{t('blocks.touchHelp')}</p>
      </div>
    </Screen>
  );
}
