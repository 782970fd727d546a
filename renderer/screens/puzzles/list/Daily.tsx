import { ChevronLeft, ChevronRight, Copy, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { LANGUAGES, type LanguageId } from '#shared/messages/languages.ts';
import { isBegun } from '#shared/puzzles/attempt.ts';
import { dayAfter, monthAround, streaksOf, weekdayOf } from '#shared/puzzles/days.ts';
import { dailyPuzzle } from '#shared/puzzles/identity.ts';
import { solvedDays } from '#shared/puzzles/progress.ts';
import type { Solve } from '#shared/puzzles/solves.ts';
import { range } from '#shared/values.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { copyText } from '../../../services/clipboard.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { useToday } from '../common/use-today.ts';
import { dayText, kindText, shareText } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import { Tile } from './Tile.tsx';

/** A day that was solved under another clock can be seen even if it has not yet come. */
function Calendar({ today, solved }: { today: string; solved: ReadonlySet<string> }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState<string | null>(null);
  const days = monthAround(shown ?? today, t.locale);
  const [first, after] = [days[0], dayAfter(days[0], days.length)];
  const indent = (weekdayOf(first) - LANGUAGES[t.language as LanguageId].firstWeekday + 7) % 7;
  const hasLater = [today, ...solved].some((day) => day >= after);
  return (
    <div className="calendar">
      <div className="month forward">
        <IconButton
          icon={ChevronLeft}
          label={t('puzzle.earlierMonth')}
          onClick={() => setShown(dayAfter(first, -1))}
        />
        <h3 aria-live="polite">
          {dayText(first, { month: 'long' }, t)} {dayText(first, { year: 'numeric' }, t)}
        </h3>
        <IconButton
          icon={ChevronRight}
          label={t('puzzle.laterMonth')}
          disabled={!hasLater}
          onClick={() => setShown(after)}
        />
      </div>
      <div className="days">
        {range(7).map((at) => (
          <span key={at} className="caption" aria-hidden>
            {dayText(dayAfter(first, at - indent), { weekday: 'narrow' }, t)}
          </span>
        ))}
        {days.map((day, at) => (
          <Tile
            key={day}
            puzzle={dailyPuzzle(day)}
            style={at === 0 ? { gridColumnStart: indent + 1 } : undefined}
            aria-current={day === today && 'date'}
            disabled={day > today && !solved.has(day)}
          >
            {t.number(at + 1)}
          </Tile>
        ))}
      </div>
    </div>
  );
}

export function Daily(): ReactNode {
  const services = useServices();
  const puzzles = usePuzzles();
  const t = useT();
  const [records, today] = [useRecords(), useToday()];
  const solved = solvedDays(records);
  const { current } = streaksOf(solved, today);
  const puzzle = dailyPuzzle(today);
  const solve: Solve | undefined = records.solves[puzzle.id];
  return (
    <section className="daily card" aria-labelledby="daily-title">
      <header>
        <div>
          <h2 id="daily-title">{t('puzzle.daily')}</h2>
          <p className="muted">
            {kindText(puzzle, t)}
            {current > 0 && <b className="streak">{t('puzzle.streak', { count: current })}</b>}
          </p>
        </div>
        {solve ? (
          <Button icon={Copy} onClick={() => copyText(services, shareText(puzzle, solve, t))}>
            {t('puzzle.copyResult')}
          </Button>
        ) : (
          <Button look="primary" icon={Play} onClick={() => puzzles.play(puzzle)}>
            {t(
              records.attempts.some((attempt) => attempt.id === puzzle.id && isBegun(attempt))
                ? 'puzzle.continue'
                : 'puzzle.playToday',
            )}
          </Button>
        )}
      </header>
      <Calendar today={today} solved={solved} />
    </section>
  );
}
