import type { ReactNode } from 'react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { MAX_NAME_LENGTH } from '#shared/minroob/match/setup.ts';
import { remarksOn, sizeInWords, sizeText } from '#shared/puzzles/figure-remarks.ts';
import { coloursOf } from '#shared/puzzles/figures/colours.ts';
import type { FigureFile } from '#shared/puzzles/figures/figure.ts';
import type { GradedStart } from '#shared/puzzles/making/figure-puzzle.ts';
import { PUZZLE_GRADES } from '#shared/puzzles/making/recipes.ts';
import type { Result } from '#shared/result.ts';
import { cutText } from '#shared/text.ts';
import { Button } from '../../controls/Button.tsx';
import { Group, Segments } from '../../controls/fields.tsx';
import { useObserved } from '../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../frame/Dialog.tsx';
import { useSetting, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { FigurePicture } from './common/FigurePicture.tsx';
import { usePuzzles } from './game/context.ts';
import './figure-dialog.css';

interface ChoiceProps {
  readonly content: FigureFile;
  readonly at: number;
  readonly onChange: (at: number) => void;
}

/** Between a file's models, or the ways to read a text. */
function FigureChoice({ content: { choices, doubt }, at, onChange }: ChoiceProps): ReactNode {
  const t = useT();
  const { figure } = choices[at];
  const colours = useMemo(() => coloursOf(figure), [figure]);
  return (
    <div className="figure-choice">
      <FigurePicture shape={figure.shape} colours={colours} />
      <label className="stack">
        <span className="caption">{t(doubt ? 'figure.whichReading' : 'figure.whichModel')}</span>
        <select value={at} onChange={({ target }) => onChange(Number(target.value))}>
          {choices.map(({ figure: { shape }, shrunkFrom = shape }, index) => (
            <option key={index} value={index}>
              {doubt
                ? sizeInWords(shape, t)
                : t('figure.model', { number: index + 1, size: sizeText(shrunkFrom, t) })}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

function FigureForm({
  file,
  content,
  onClose,
}: DialogProps & { file: string; content: FigureFile }): ReactNode {
  const [t, puzzles] = [useT(), usePuzzles()];
  const [grade, setGrade] = useState(useSetting('puzzleKind').grade);
  const [at, setAt] = useState(0);
  const [progress, setProgress] = useState(0);
  const [made, setMade] = useState<Result<GradedStart> | null>(null);
  const remarks = remarksOn(content, at, grade, made?.ok ? made.value.grade : grade, t);

  function play(graded: GradedStart): void {
    puzzles.playFigure(graded);
    onClose();
  }

  const onMade = useEffectEvent((result: Result<GradedStart>) => {
    const isAsAsked = result.ok && result.value.grade === grade && remarks.length === 0;
    if (isAsAsked && content.choices.length === 1) play(result.value);
    else setMade(result);
  });
  useEffect(() => {
    setProgress(0);
    setMade(null);
    const { figure } = content.choices[at];
    // A model has no title but its file's name.
    const title = figure.colours ? cutText(file.replace(/\.vox$/i, ''), MAX_NAME_LENGTH) : figure.title;
    return puzzles.makeFigure({ ...figure, title }, grade, setProgress, onMade);
  }, [puzzles, file, content, at, grade]);

  return (
    <>
      <DialogBody>
        <bdi className="clipped">{file}</bdi>
        {content.choices.length > 1 && <FigureChoice content={content} at={at} onChange={setAt} />}
        <Group title={t('puzzle.grade')}>
          <Segments
            options={PUZZLE_GRADES}
            value={grade}
            labelOf={(each) => t(`puzzle.${each}`)}
            onChange={setGrade}
          />
        </Group>
        <p role="status">{made?.ok === false ? t.problem(made.problem) : remarks.join(' ')}</p>
        {!made && (
          <progress value={progress} aria-label={t('puzzle.making')} style={{ inlineSize: '100%' }} />
        )}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>{t('app.cancel')}</Button>
        <Button
          look="primary"
          data-first-focus
          aria-disabled={!made?.ok}
          onClick={() => made?.ok && play(made.value)}
        >
          {t('puzzle.play')}
        </Button>
      </DialogActions>
    </>
  );
}

/** Makes a puzzle of the figure file that was opened. It waits for the player only if there is something to say or ask. */
export function FigureDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const offered = useObserved(usePuzzles(), ({ offered }) => offered);
  return (
    <Dialog title={t('pack.ownFigure')} onClose={onClose}>
      {offered && <FigureForm key={offered.id} {...offered} onClose={onClose} />}
    </Dialog>
  );
}
