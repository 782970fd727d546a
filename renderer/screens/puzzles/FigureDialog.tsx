import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { PUZZLE_GRADES } from '#shared/puzzles/recipes.ts';
import type { Problem } from '#shared/result.ts';
import { Button } from '../../controls/Button.tsx';
import { Group, Segments } from '../../controls/fields.tsx';
import { useObserved } from '../../controls/use-observed.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useSetting, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { usePuzzles } from './game/context.ts';
/** Makes a puzzle of the figure file that was opened. Another grade starts it afresh. */
export function FigureDialog({ onClose }: DialogProps): ReactNode {
  const [t, puzzles] = [useT(), usePuzzles()];
  const offered = useObserved(puzzles, ({ offered }) => offered);
  const [grade, setGrade] = useState(useSetting('puzzleKind').grade);
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    setProgress(0);
    setProblem(null);
    return (
      offered &&
      puzzles.playFigure(offered.figure, grade, setProgress, (failure) =>
        failure ? setProblem(failure) : onClose(),
      )
    );
  }, [puzzles, offered, grade, onClose]);

  return (
    <Dialog title={t('pack.ownFigure')} onClose={onClose}>
      <DialogBody>
        <bdi className="clipped">{offered?.file}</bdi>
        <Group title={t('puzzle.grade')}>
          <Segments
            options={PUZZLE_GRADES}
            value={grade}
            labelOf={(each) => t(`puzzle.${each}`)}
            onChange={setGrade}
          />
        </Group>
        {problem ? (
          <p role="alert">{t.problem(problem)}</p>
        ) : (
          <progress value={progress} aria-label={t('puzzle.making')} style={{ inlineSize: '100%' }} />
        )}
        <Button onClick={onClose}>{t('app.cancel')}</Button>
      </DialogBody>
    </Dialog>
  );
}
