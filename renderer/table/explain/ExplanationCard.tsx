import { ChevronLeft, ChevronRight, ChevronsRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { isCell } from '#shared/minroob/clues/clue-id.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { MINE } from '#shared/minroob/position/types.ts';
import type { Slide } from '#shared/minroob/slides/slide.ts';
import { wordsOf } from '#shared/minroob/slides/wording.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { useMedia } from '../../controls/use-media.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import { HeldPressText } from '../dock/DockLine.tsx';
import { CloseUp } from '../lens/CloseUp.tsx';
import { SideChip } from '../lens/SideChip.tsx';
import { useTable, useTableFact } from '../state/use-table.ts';
import { placesText } from './places-text.ts';
import './explanation.css';

/** They quote each number as the board shows it. */
function SlideWords({
  slide,
  display: { scene, axis, looks, theme },
}: {
  slide: Slide;
  display: TableDisplay;
}): ReactNode {
  const words = wordsOf(slide, {
    t: theme.t,
    numeralOf: (id) => (isCell(id) ? looks[id].numeral : null) ?? clueOf(scene, id)?.count ?? 0,
    placeOf: (cell) => shownPlace(scene.shape, axis, cell),
  });
  return words.map((part, at) =>
    typeof part === 'string' ? part : <SideChip key={at} letters={part.letter} />,
  );
}

/** A lone number comes with the mines found around it, so that what it still needs can be counted. */
function cellsToShow(
  { cells, compared }: Slide,
  { bookkeeping: { position: scene } }: TableDisplay,
): readonly number[] {
  const around = compared.length === 1 ? (clueOf(scene, compared[0].id)?.cells ?? []) : [];
  return [...cells, ...around.filter((cell) => scene.cells[cell] === MINE)];
}

/** The cells that a slide is about, for where the boards cannot show them all. */
export function ExplanationPicture({ display }: { display: TableDisplay }): ReactNode {
  const slide = useTableFact(({ explainer: { state } }) => state?.slides[state.at]);
  return <CloseUp display={display} cells={slide ? cellsToShow(slide, display) : []} />;
}

/** A hint or a reason, one slide at a time. It takes the whole dock. */
export function ExplanationCard({ display }: { display: TableDisplay }): ReactNode {
  const { t } = display.theme;
  const { explainer } = useTable();
  const explanation = useTableFact((table) => table.explainer.state);
  // A screen reader tells only of words that arrive after their place has.
  const [isPlaced, setIsPlaced] = useState(false);
  const isNarrow = useMedia('(orientation: portrait)');
  const wordClass = isNarrow ? 'unseen' : undefined;
  useEffect(() => setIsPlaced(true), []);
  if (!explanation) return null;

  const { purpose, slides, at, isThinking, heading, onward } = explanation;
  const isLast = at >= slides.length - 1;
  const slide = slides.at(at);
  const waiting = t(isThinking ? 'game.thinking' : 'hint.pick');
  const title = t(heading?.key ?? (purpose === 'hint' ? 'command.hint' : 'command.why'));
  return (
    <section className={classNames('explanation card', heading?.tone)} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {slides.length > 1 && (
          <span className="caption">
            {isNarrow
              ? `${t.number(at + 1)}/${t.number(slides.length)}`
              : t('lesson.progress', { step: at + 1, total: slides.length })}
          </span>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by keys too */}
      <p className="explanation-words" aria-live="polite" aria-atomic tabIndex={0}>
        <HeldPressText />
        {isPlaced && heading?.tone && at === 0 && <span className="unseen">{title}. </span>}
        {isPlaced && (slide ? <SlideWords slide={slide} display={display} /> : waiting)}
        {isPlaced && slide && <span className="unseen"> {placesText(slide, display)}</span>}
      </p>
      <footer className={classNames(slides.length < 2 && !onward && 'idle')}>
        <Button icon={ChevronLeft} aria-disabled={at === 0} onClick={() => explainer.step(-1)}>
          <span className={wordClass}>{t('hint.back')}</span>
        </Button>
        <Button
          look="primary"
          icon={isLast && onward ? ChevronsRight : ChevronRight}
          aria-disabled={isLast && !onward}
          onClick={() => (isLast ? onward?.run() : explainer.step(1))}
        >
          <span className={wordClass}>{t((isLast && onward?.key) || 'hint.next')}</span>
        </Button>
        <IconButton icon={X} label={t('app.close')} onClick={explainer.close} />
      </footer>
    </section>
  );
}
