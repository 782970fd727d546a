import { ArrowRight, Copy, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { streaksOf } from '#shared/puzzles/days.ts';
import { nextInCourse, recordsOf, solvedDays } from '#shared/puzzles/progress.ts';
import { isClean } from '#shared/puzzles/solves.ts';
import { Button } from '../../../controls/Button.tsx';
import { useWholeState } from '../../../controls/use-observed.ts';
import { copyText } from '../../../services/clipboard.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useToday } from '../common/use-today.ts';
import { shareText } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import '../../../table/dock/result.css';

/** The result, and the way on. */
export function Solved({ session, isMaking }: { session: PuzzleSession; isMaking: boolean }): ReactNode {
  const services = useServices();
  const puzzles = usePuzzles();
  const t = useT();
  const [records, today] = [useRecords(), useToday()];
  useWholeState(session);
  const { puzzle, solve } = session;
  const next = puzzle.source === 'course' ? nextInCourse(records, puzzle.id) : null;
  const isBest = puzzle.source !== 'course' && recordsOf(records)(puzzle).bestMs === solve.ms;
  const streak = puzzle.source === 'daily' ? streaksOf(solvedDays(records), today).current : 0;
  const notes = [
    isBest && t('puzzle.newBest'),
    streak > 0 && t('puzzle.streak', { count: streak }),
    next?.source === 'course' &&
      puzzle.source === 'course' &&
      next.chapter !== puzzle.chapter &&
      t('puzzle.nextChapter', { chapter: t(`chapter.${next.chapter}`) }),
    puzzle.source === 'course' && !next && t('puzzle.courseDone'),
  ];
  const wayOn = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Late enough that one Enter too many does not pass over the result.
    const timer = setTimeout(() => wayOn.current?.focus({ preventScroll: true }), 700);
    return () => clearTimeout(timer);
  }, []);

  function goOn(): void {
    if (puzzle.source !== 'course') puzzles.playEndless(puzzle);
    else if (next) puzzles.play(next);
    else puzzles.leave();
  }

  return (
    <section className="result solved card" data-player="1" aria-labelledby="result-title">
      <div className="result-tokens">
        {isClean(solve) ? <Star className="gold-star" aria-hidden /> : <Token player={1} />}
      </div>
      <div className="words">
        <h2 id="result-title">{t(isClean(solve) ? 'puzzle.solvedClean' : 'puzzle.solved')}</h2>
        <p className="muted">
          {[
            t.clock(solve.ms),
            t('puzzle.mistakes', { count: solve.mistakes }),
            t('puzzle.hints', { count: solve.hints }),
          ].join(t('puzzle.comma'))}
        </p>
        <p className="result-notes">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="row">
        <Button
          ref={wayOn}
          look="primary"
          icon={ArrowRight}
          className="forward"
          aria-busy={isMaking}
          onClick={goOn}
        >
          {t(
            isMaking
              ? 'puzzle.making'
              : puzzle.source !== 'course'
                ? 'puzzle.another'
                : next
                  ? 'puzzle.next'
                  : 'command.all-puzzles',
          )}
        </Button>
        {puzzle.source !== 'course' && (
          <Button icon={Copy} onClick={() => copyText(services, shareText(puzzle, solve, t))}>
            {t('puzzle.copyResult')}
          </Button>
        )}
      </div>
    </section>
  );
}
