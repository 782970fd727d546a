import type { ReactNode } from 'react';
import { CHAPTERS } from '#shared/puzzles/course.ts';
import { COURSE_PUZZLES } from '#shared/puzzles/identity.ts';
import { nextUnsolved } from '#shared/puzzles/progress.ts';
import { ArrowGroup } from '../../../controls/ArrowGroup.tsx';
import { useT } from '../../../services/hooks.ts';
import { useRecords } from '../game/context.ts';
import { Tile } from './Tile.tsx';

export function Course(): ReactNode {
  const t = useT();
  const records = useRecords();
  const next = nextUnsolved(COURSE_PUZZLES, records);
  const solved = COURSE_PUZZLES.filter(({ id }) => records.solves[id]).length;
  return (
    <section className="course card" aria-labelledby="course-title">
      <header>
        <h2 id="course-title">{t('puzzle.course')}</h2>
        <p className="muted">
          {solved > 0
            ? t('puzzle.solvedOf', { solved, total: COURSE_PUZZLES.length })
            : t('puzzle.courseAbout')}
        </p>
      </header>
      <ArrowGroup aria-labelledby="course-title">
        {CHAPTERS.map((chapter) => (
          <div key={chapter} className="chapter">
            <h3>{t(`chapter.${chapter}`)}</h3>
            <div className="tiles">
              {COURSE_PUZZLES.filter((puzzle) => puzzle.chapter === chapter).map((puzzle) => (
                <Tile key={puzzle.id} puzzle={puzzle} aria-current={puzzle === next && 'step'}>
                  {t.number(puzzle.number)}
                </Tile>
              ))}
            </div>
          </div>
        ))}
      </ArrowGroup>
    </section>
  );
}
