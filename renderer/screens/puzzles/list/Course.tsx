import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { CHAPTERS } from '#shared/puzzles/course.ts';
import { COURSE_PUZZLES } from '#shared/puzzles/identity.ts';
import { nextInCourse } from '#shared/puzzles/progress.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/hooks.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import { Tile } from './Tile.tsx';

export function Course(): ReactNode {
  const puzzles = usePuzzles();
  const t = useT();
  const records = useRecords();
  const next = nextInCourse(records);
  const solved = COURSE_PUZZLES.filter(({ id }) => records.solves[id]).length;
  const chapters = useRef<HTMLOListElement>(null);
  // On a phone the chapters stand in a row.
  useEffect(() => {
    chapters.current
      ?.querySelector('li:has([aria-current="step"])')
      ?.scrollIntoView({ block: 'nearest', inline: 'start' });
  }, []);
  return (
    <section className="course card" aria-labelledby="course-title">
      <header>
        <div>
          <h2 id="course-title">{t('puzzle.course')}</h2>
          <p className="muted">
            {solved > 0
              ? t('puzzle.solvedOf', { solved, total: COURSE_PUZZLES.length })
              : t('puzzle.courseAbout')}
          </p>
        </div>
        {next && (
          <Button look="primary" icon={Play} onClick={() => puzzles.play(next)}>
            {t(solved > 0 ? 'puzzle.continue' : 'puzzle.start')}
          </Button>
        )}
      </header>
      <ol ref={chapters}>
        {CHAPTERS.map((chapter) => (
          <li key={chapter}>
            <div>
              <h3>{t(`chapter.${chapter}`)}</h3>
              <p className="muted">{t(`chapter.${chapter}Tip`)}</p>
            </div>
            <div className="tiles">
              {COURSE_PUZZLES.filter((puzzle) => puzzle.chapter === chapter).map((puzzle) => (
                <Tile key={puzzle.id} puzzle={puzzle} aria-current={puzzle === next && 'step'}>
                  {t.number(puzzle.number)}
                </Tile>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
