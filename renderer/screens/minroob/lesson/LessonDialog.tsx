import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import { placeOf } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/line.ts';
import { Button } from '../../../controls/Button.tsx';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { closeDialog } from '../../../services/navigation.ts';
import { changeSettings, currentSettings } from '../../../services/settings.ts';
import { focusNear } from '../../../table/board/Halo.tsx';
import { PlayBoard } from '../../../table/board/PlayBoard.tsx';
import { LiveTable } from '../../../table/feel/LiveTable.tsx';
import { LensSentence } from '../../../table/lens/Lens.tsx';
import { onBoardKey } from '../../../table/stage/board-keys.ts';
import { useTable, useTableFact, useView } from '../../../table/state/use-table.ts';
import { useTableView } from '../../../table/view/use-table-view.ts';
import { lessonTable, LESSON_N as n, STEPS, stepAt } from './steps.ts';
import './lesson.css';

function playComputer(): void {
  const { setup } = currentSettings();
  changeSettings({ setup: { ...setup, computer: setup.computer ?? { seat: 2, level: 'easy' } } });
  closeDialog();
  runCommand('new');
}

function Lesson({ miss, onClose }: DialogProps & { miss: Scene | null }): ReactNode {
  const t = useT();
  const table = useTable();
  const scene = useTableFact(({ scene }) => scene);
  const step = stepAt(scene);
  const hasMissed = miss === scene;
  const isLeft = (cell: number): boolean => scene.cells[cell] === null;
  const shownTargets = step.isGuided || hasMissed ? step.targets.filter(isLeft) : [];
  const { layers, cursor, dress } = useTableView({ rings: [] });
  const names = useMemo(() => [t('lesson.you'), ''] as const, [t]);
  const hover = useView('hover');
  const pointed = hover ?? (cursor === scene.lastMove?.cell ? null : cursor);
  // Over unopened ground the halo stays on the number that the step speaks of.
  const subject = pointed !== null && !isLeft(pointed) ? pointed : step.subject;
  const focus = subject === null ? null : placeOf(n, subject);
  const isDone = step.id === 'done';
  const open = (cell: number): void => table.open(cell);
  useEffect(() => {
    if (isDone) changeSettings({ isWelcomeDismissed: true });
  }, [isDone]);

  function onKeyDown({ nativeEvent, currentTarget }: KeyboardEvent): void {
    if (onBoardKey(nativeEvent, table, true))
      currentTarget.querySelectorAll<HTMLElement>('.board')[table.view.layer].focus({ focusVisible: true });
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
                onPoint={table.view.pointAt}
                dress={dress}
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

export function LessonDialog({ onClose }: DialogProps): ReactNode {
  /** The position in which a wrong cell was last tried. */
  const [miss, setMiss] = useState<Scene | null>(null);
  const [table] = useState(() => lessonTable(setMiss));
  return (
    <LiveTable table={table} isPlain>
      <Lesson miss={miss} onClose={onClose} />
    </LiveTable>
  );
}
