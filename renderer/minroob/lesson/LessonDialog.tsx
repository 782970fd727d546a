import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { cellAt, placeOf } from '#shared/minroob/cube.ts';
import { play, sceneOf } from '#shared/minroob/game.ts';
import { NO_MARKS } from '#shared/minroob/match.ts';
import { clamp } from '#shared/values.ts';
import { playSound } from '../../audio/synth.ts';
import { Button } from '../../common/Button.tsx';
import { Dialog, DialogActions, DialogBody, type DialogProps } from '../../common/Dialog.tsx';
import { ARROWS, isActionKey } from '../../common/keyboard.ts';
import { changeSettings, currentSettings, openDialog, useT } from '../../shell/shell-store.ts';
import { focusNear } from '../board/Halo.tsx';
import { looksOf } from '../board/looks.ts';
import { PlayBoard } from '../board/PlayBoard.tsx';

import { useLayers } from '../board/use-layers.ts';
import { soundOf } from '../feel/sounds.ts';
import { LensSentence } from '../panels/Lens.tsx';
import { LESSON_GAME, LESSON_N as n, STEPS } from './steps.ts';
import './lesson.css';

/** The three layers stand side by side, so left and right run on from one into the next. */
function stepped(cell: number, [down, across]: readonly [number, number]): number {
  const { layer, row, column } = placeOf(n, cell);
  const x = clamp(layer * n + column + across, 0, n * n - 1);
  return cellAt(n, { layer: Math.floor(x / n), row: clamp(row + down, 0, n - 1), column: x % n });
}

function playComputer(): void {
  const { setup } = currentSettings();
  changeSettings({ setup: { ...setup, computer: setup.computer ?? { seat: 2, level: 'easy' } } });
  openDialog('new-game');
}

export function LessonDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [game, setGame] = useState(LESSON_GAME);
  const [cursor, setCursor] = useState(STEPS[0].targets[0]);
  const [pointed, setPointed] = useState<number | null>(null);
  const [hasMissed, setHasMissed] = useState(false);
  const scene = useMemo(() => sceneOf(game), [game]);
  const looks = useMemo(() => looksOf(scene, NO_MARKS, false), [scene]);
  const layers = useLayers(scene, looks, 'layer');
  const names = useMemo(() => [t('lesson.you'), ''] as const, [t]);
  const isLeft = (cell: number): boolean => scene.cells[cell] === null;
  const step = STEPS.find(({ targets }) => targets.some(isLeft)) ?? STEPS[STEPS.length - 1];
  const shownTargets = step.isGuided || hasMissed ? step.targets.filter(isLeft) : [];
  // Over unopened ground the halo stays on the number that the step speaks of.
  const subject = pointed !== null && !isLeft(pointed) ? pointed : step.subject;
  const focus = subject === null ? null : placeOf(n, subject);
  const isDone = step.id === 'done';

  function open(cell: number): void {
    setCursor(cell);
    if (!isLeft(cell) || isDone) return;
    setHasMissed(!step.targets.includes(cell));
    if (!step.targets.includes(cell)) return;
    const next = play(game, cell);
    setGame(next);
    setPointed(null);
    playSound(soundOf(sceneOf(next)));
    if (sceneOf(next).outcome !== null) changeSettings({ isWelcomeDismissed: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.code];
    if (arrow) {
      const next = stepped(cursor, arrow);
      setCursor(next);
      setPointed(next);
      event.currentTarget
        .querySelectorAll<HTMLElement>('.board')
        [placeOf(n, next).layer].focus({ focusVisible: true });
    } else if (!isActionKey(event.nativeEvent)) return;
    else if (!event.repeat) open(cursor);
    event.preventDefault();
  }

  return (
    <Dialog
      title={t('command.how-to-play')}
      className="lesson-dialog"
      firstFocus='.board[tabindex="0"]'
      onClose={onClose}
    >
      <DialogBody>
        <div className="lesson-text" aria-live="polite">
          <h3>{t(`lesson.${step.id}Title`)}</h3>
          <p>{t(`lesson.${step.id}`)}</p>
          {isDone && <p>{t('lesson.screen')}</p>}
          {hasMissed && <p className="field-error">{t('lesson.missed')}</p>}
        </div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the three grids inside */}
        <div className="lesson-layers after-1" onKeyDown={onKeyDown}>
          {layers.map((layer) => (
            <figure key={layer.index}>
              <figcaption className="caption">{t('lens.layer', { number: layer.index + 1 })}</figcaption>
              <PlayBoard
                type="lesson"
                n={n}
                axis="layer"
                layer={layer}
                cursor={cursor}
                focus={focusNear(focus, layer.index)}
                names={names}
                onPress={open}
                onHold={open}
                onPoint={setPointed}
                rings={shownTargets.map((cell) => ({ cell, kind: 'advice' }))}
                position={scene}
              />
            </figure>
          ))}
        </div>
        <LensSentence scene={scene} cell={subject} />
      </DialogBody>
      <DialogActions>
        <span className="caption lesson-progress">
          {t('lesson.progress', { step: STEPS.indexOf(step) + 1, total: STEPS.length })}
        </span>
        {isDone && <Button onClick={playComputer}>{t('lesson.playComputer')}</Button>}
        <Button look={isDone ? 'primary' : 'plain'} onClick={onClose}>
          {t(isDone ? 'lesson.play' : 'lesson.skip')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
