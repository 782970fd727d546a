import { ArrowRight, Copy, ImageDown, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { streaksOf } from '#shared/days.ts';
import { COURSE_PUZZLES, SCULPTURE_PUZZLES } from '#shared/puzzles/identity.ts';
import { nextUnsolved, recordsOf, solvedDays } from '#shared/puzzles/progress.ts';
import { starOf } from '#shared/puzzles/solves.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { useWholeState } from '../../../controls/use-observed.ts';
import { copyText } from '../../../services/clipboard.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { SolveStar } from '../common/SolveStar.tsx';
import { useToday } from '../common/use-today.ts';
import { figureName, shareText } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import './solved.css';

const VERDICTS = {
  gold: 'puzzle.solvedClean',
  silver: 'puzzle.solvedCleanLater',
  none: 'puzzle.solved',
} as const;

/** The result, and the way on. */
export function Solved({ session, isMaking }: { session: PuzzleSession; isMaking: boolean }): ReactNode {
  const services = useServices();
  const puzzles = usePuzzles();
  const t = useT();
  const [records, today] = [useRecords(), useToday()];
  useWholeState(session);
  const { puzzle, solve } = session;
  const series =
    puzzle.source === 'course' ? COURSE_PUZZLES : puzzle.source === 'sculpture' ? SCULPTURE_PUZZLES : [];
  const next = nextUnsolved(series, records, puzzle.id);
  const isOfKind = puzzle.source === 'daily' || puzzle.source === 'endless';
  const isBest = isOfKind && recordsOf(records)(puzzle).bestMs === solve.ms;
  const name = figureName(puzzle, session.start, t);
  const verdict = t(VERDICTS[starOf(solve) ?? 'none']);
  const streak = puzzle.source === 'daily' ? streaksOf(solvedDays(records), today).current : 0;
  const remarks = [
    name && verdict,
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
    if (isOfKind) puzzles.playEndless(puzzle);
    else if (next) puzzles.play(next);
    else puzzles.leave();
  }

  return (
    <section className="result solved card" data-player="1" aria-labelledby="result-title">
      <div className="result-tokens">
        <SolveStar solve={solve}>
          <Token player={1} />
        </SolveStar>
      </div>
      <div className="words">
        <h2 id="result-title">
          <bdi>{name ?? verdict}</bdi>
        </h2>
        <p className="muted">
          {[
            t.clock(solve.ms),
            t('puzzle.mistakes', { count: solve.mistakes }),
            ...(solve.guesses ? [t('puzzle.guesses', { count: solve.guesses })] : []),
            t('puzzle.hints', { count: solve.hints }),
          ].join(t('puzzle.comma'))}
        </p>
        <p className="result-remarks">{remarks.filter(Boolean).join(' · ')}</p>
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
              : isOfKind
                ? 'puzzle.another'
                : next
                  ? 'puzzle.next'
                  : 'command.all-puzzles',
          )}
        </Button>
        <IconButton
          icon={RotateCcw}
          look="plain"
          label={t('puzzle.playAgain')}
          onClick={() => puzzles.playAgain()}
        />
        {session.colours && (
          <IconButton
            icon={ImageDown}
            look="plain"
            label={t('command.save-picture')}
            onClick={() => services.commands.run('save-picture')}
          />
        )}
        {puzzle.source !== 'course' && (
          <IconButton
            icon={Copy}
            look="plain"
            label={t('puzzle.copyResult')}
            onClick={() =>
              copyText(services, shareText(puzzle, session.start, solve, t, services.platform.name === 'web'))
            }
          />
        )}
      </div>
    </section>
  );
}
