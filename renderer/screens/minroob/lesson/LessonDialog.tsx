import type { ReactNode } from 'react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { useWindowEvent } from '../../../controls/use-window-event.ts';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGroundStyle } from '../../../skin/ground-style.ts';
import { AttentionProvider } from '../../../table/display/attention.tsx';
import { rings } from '../../../table/display/highlights.ts';
import { useTableDisplay } from '../../../table/display/use-table-display.ts';
import { LiveTable } from '../../../table/effects/LiveTable.tsx';
import { Stage } from '../../../table/stage/Stage.tsx';
import { useBoardActions } from '../../../table/stage/use-board-actions.ts';
import { useTable, useTableFact, useView } from '../../../table/state/use-table.ts';
import { useMinroob } from '../game/context.ts';
import type { Chapter, LessonStep } from './steps.ts';
import { CHAPTERS, lessonTable, stepAt } from './steps.ts';
import './lesson.css';

const COUNTED_STEPS = CHAPTERS.flatMap(({ steps }) => steps).filter(({ id }) => id !== 'done');
/** Long enough to see the last mine of a chapter come up. */
const CHAPTER_PAUSE_MS = 900;

interface LessonProps extends DialogProps {
  readonly chapter: Chapter;
  /** The step in which a wrong cell was last tried. */
  readonly miss: LessonStep | null;
  readonly onChapterEnd: () => void;
}

function Lesson({ chapter, miss, onChapterEnd, onClose }: LessonProps): ReactNode {
  const { navigation, platform, settings } = useServices();
  const t = useT();
  const [table, { games }] = [useTable(), useMinroob()];
  const pending = useTableFact((table) => stepAt(chapter, table));
  const step = pending ?? chapter.steps[chapter.steps.length - 1];
  const isDone = step.id === 'done';
  const hasMissed = miss === pending && !isDone && pending !== null;
  const scene = useTableFact(({ scene }) => scene);
  const [cursor, isCursorShown] = [useView('cursor'), useView('isCursorShown')];
  const ringed = step.targets.filter((cell) => step.isGuided || (hasMissed && scene.cells[cell] === null));
  // The halo stays on the number that the step speaks of, until another number is pointed at.
  const isOnNumber = isCursorShown && cursor !== scene.lastMove?.cell && scene.cells[cursor] !== null;
  const annotations = { highlights: rings('advice', ringed), subject: isOnNumber ? null : step.subject };
  const seen = useTableDisplay();
  const names = useMemo(() => [t('lesson.you'), ''] as const, [t]);
  const display = useMemo(() => ({ ...seen, names }), [seen, names]);
  const actions = useBoardActions(false);

  useEffect(() => {
    if (isDone) settings.change({ isWelcomeDismissed: true });
    const timer = pending ? undefined : setTimeout(onChapterEnd, CHAPTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isDone, pending, onChapterEnd, settings]);

  // Escape lets go of a pin before it closes the lesson.
  useWindowEvent('keydown', (event) => {
    if (event.code !== 'Escape' || table.view.state.pins.length === 0) return;
    event.preventDefault();
    table.view.pin([]);
  });

  function startCourse(): void {
    onClose();
    navigation.showScreen('puzzles');
  }

  return (
    <Dialog title={t('command.how-to-play')} className="lesson-dialog" onClose={onClose}>
      <DialogBody>
        <div className="lesson-text" aria-live="polite">
          <h3>{t(`lesson.${step.id}Title`)}</h3>
          <p>
            {isDone && `${t(scene.scores[0] > 0 ? 'lesson.guessHit' : 'lesson.guessMissed')} `}
            {t(`lesson.${step.id}`)}
          </p>
          {hasMissed && (
            <p className="field-error">{t(step.id === 'weigh' ? 'lesson.weighMissed' : 'lesson.missed')}</p>
          )}
        </div>
        <AttentionProvider display={display} annotations={annotations}>
          <div className="lesson-layers after-1" style={useGroundStyle(display.theme.paint)}>
            <Stage display={display} actions={actions} hasSentence isInLesson />
          </div>
        </AttentionProvider>
      </DialogBody>
      <DialogActions>
        {!isDone && (
          <span className="caption lesson-progress">
            {t('lesson.progress', { step: COUNTED_STEPS.indexOf(step) + 1, total: COUNTED_STEPS.length })}
          </span>
        )}
        {isDone && !platform.isGuestPage ? (
          <>
            <Button look="primary" onClick={() => games.whenTableIsFree(() => games.startLadder(onClose))}>
              {t('lesson.playComputer')}
            </Button>
            <Button onClick={startCourse}>{t('lesson.startCourse')}</Button>
          </>
        ) : (
          <Button onClick={onClose}>{t(isDone ? 'app.close' : 'lesson.skip')}</Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

export function LessonDialog({ onClose }: DialogProps): ReactNode {
  const [miss, setMiss] = useState<LessonStep | null>(null);
  const [index, setIndex] = useState(0);
  const { tools } = useMinroob().current;
  const table = useMemo(() => lessonTable(CHAPTERS[index], tools, setMiss), [index, tools]);
  const nextChapter = useCallback(() => setIndex(index + 1), [index]);
  return (
    <LiveTable table={table} isPlain>
      <Lesson chapter={CHAPTERS[index]} miss={miss} onChapterEnd={nextChapter} onClose={onClose} />
    </LiveTable>
  );
}
