import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemo, useState } from 'react';
import { dayAfter, monthAround, streaksOf, weekdayOf } from '#shared/days.ts';
import { LANGUAGES, type LanguageId } from '#shared/messages/languages.ts';
import { dailyPuzzle, mixedDaily } from '#shared/puzzles/identity.ts';
import { PUZZLE_GRADES } from '#shared/puzzles/making/recipes.ts';
import { blockOf, themeOf } from '#shared/puzzles/making/themes.ts';
import { solvedDays } from '#shared/puzzles/progress.ts';
import { range } from '#shared/values.ts';
import { ArrowGroup } from '../../../controls/ArrowGroup.tsx';
import { IconButton } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { useT } from '../../../services/hooks.ts';
import { FigurePicture } from '../common/FigurePicture.tsx';
import { useToday } from '../common/use-today.ts';
import { dayText } from '../common/words.ts';
import { useRecords } from '../game/context.ts';
import { Tile } from './Tile.tsx';

interface CalendarProps {
  readonly today: string;
  readonly chosen: string;
  readonly solved: ReadonlySet<string>;
  readonly onChoose: (day: string) => void;
}

/** A day that was solved under another clock can be seen even if it has not yet come. */
function Calendar({ today, chosen, solved, onChoose }: CalendarProps): ReactNode {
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
      <ArrowGroup className="days" aria-label={t('puzzle.otherDays')}>
        {range(7).map((at) => (
          <span key={at} className="caption" aria-hidden>
            {dayText(dayAfter(first, at - indent), { weekday: 'narrow' }, t)}
          </span>
        ))}
        {days.map((day, at) => (
          <button
            key={day}
            type="button"
            className={classNames('tile', solved.has(day) && 'done')}
            style={at === 0 ? { gridColumnStart: indent + 1 } : undefined}
            aria-label={[dayText(day, { dateStyle: 'medium' }, t), solved.has(day) && t('puzzle.solved')]
              .filter(Boolean)
              .join(t('puzzle.comma'))}
            aria-current={day === chosen && 'date'}
            disabled={day > today && !solved.has(day)}
            onClick={() => onChoose(day)}
          >
            {t.number(at + 1)}
          </button>
        ))}
      </ArrowGroup>
    </div>
  );
}

/** The day's leading puzzle, with its weekday's theme. */
function MixedTile({ day }: { day: string }): ReactNode {
  const t = useT();
  const [puzzle, theme] = [mixedDaily(day), themeOf(day)];
  const block = useMemo(() => blockOf(theme, theme.daily.n), [theme]);
  const [form, leaning] = [t(`theme.${theme.form}`), t(`theme.${theme.leaning}`)];
  return (
    <Tile puzzle={puzzle} name={`${form}${t('puzzle.comma')}${leaning}`}>
      <FigurePicture shape={block} />
      <span>
        {form}
        <small>
          {leaning}
          {t('puzzle.comma')}
          {t(`puzzle.${puzzle.grade}`)}
        </small>
      </span>
    </Tile>
  );
}

export function Daily(): ReactNode {
  const t = useT();
  const [records, today] = [useRecords(), useToday()];
  const [picked, setPicked] = useState<string | null>(null);
  const day = picked ?? today;
  const solved = solvedDays(records);
  const { current } = streaksOf(solved, today);
  return (
    <section className="daily card" aria-labelledby="daily-title">
      <header>
        <h2 id="daily-title" aria-live="polite">
          {day === today ? t('puzzle.today') : dayText(day, { dateStyle: 'medium' }, t)}
        </h2>
        <p className={current > 0 ? 'streak' : 'muted'}>
          {current > 0 ? t('puzzle.streak', { count: current }) : t('puzzle.anyKeeps')}
        </p>
      </header>
      <ArrowGroup className="tiles" aria-labelledby="daily-title">
        <MixedTile day={day} />
        {PUZZLE_GRADES.map((grade) => (
          <Tile key={grade} puzzle={dailyPuzzle(day, grade)}>
            {t(`puzzle.${grade}`)}
          </Tile>
        ))}
      </ArrowGroup>
      <details onToggle={({ currentTarget }) => currentTarget.open || setPicked(null)}>
        <summary>{t('puzzle.otherDays')}</summary>
        <Calendar today={today} chosen={day} solved={solved} onChoose={setPicked} />
      </details>
    </section>
  );
}
