import { Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { useObserved } from '../../../controls/use-observed.ts';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { ClueKey } from '../common/ClueKey.tsx';
import { titleOf } from '../common/words.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import { useCallsText } from './CallSwitch.tsx';

/** Stands in for the cube while the clock is stopped. In the course it holds the chapter's idea. */
export function Cover({ session, isPaused }: { session: PuzzleSession; isPaused: boolean }): ReactNode {
  const { commands, notices } = useServices();
  const isStoring = useObserved(notices, ({ isStoring }) => isStoring);
  const t = useT();
  const { puzzle } = session;
  const isNew = session.table.steps.length === 0 && session.stopwatch.read() === 0;
  const [calls, canRestart] = [useCallsText(), useIsEnabled('restart-puzzle')];
  const goOn = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isPaused) goOn.current?.focus();
  }, [isPaused]);
  const isFirst =
    puzzle.source === 'course'
      ? puzzle.chapter === 'used-up'
      : puzzle.source === 'sculpture' && puzzle.pack === 'boxes';
  return (
    <section className="puzzle-cover card" aria-labelledby="cover-title">
      <h2 id="cover-title">{isNew ? titleOf(puzzle, t) : t('puzzle.paused')}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by keys too */}
      <div className="stack" id="cover-words" tabIndex={0}>
        {isFirst && puzzle.source === 'sculpture' && <p>{t('pack.idea')}</p>}
        {isNew && 'isMixed' in puzzle && puzzle.isMixed && <p>{t('pack.invitation')}</p>}
        {isFirst ? <p>{t('puzzle.goal')}</p> : session.colours && <ClueKey start={session.start} />}
        {puzzle.source === 'course' && <p>{t(`chapter.${puzzle.chapter}Idea`)}</p>}
        {isNew ? (
          isFirst && <b>{calls}</b>
        ) : (
          <p className="muted">{t(isStoring ? 'puzzle.clockStopped' : 'puzzle.clockStoppedUnstored')}</p>
        )}
      </div>
      <div className="row">
        <Button
          ref={goOn}
          look="primary"
          icon={Play}
          aria-describedby="cover-words"
          onClick={() => session.setPaused(false)}
        >
          {t(isNew ? 'puzzle.start' : 'puzzle.resume')}
        </Button>
        {canRestart && (
          <Button icon={RotateCcw} onClick={() => commands.run('restart-puzzle')}>
            {t('command.restart-puzzle')}
          </Button>
        )}
      </div>
    </section>
  );
}
