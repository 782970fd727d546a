import type { ReactNode } from 'react';
import { accuracyAgainst, totalsOf, winOver } from '#shared/data/scores.ts';
import { streaksOf } from '#shared/days.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { SKILLS } from '#shared/minroob/match/verdict.ts';
import { answersIn, levelAfter, unsolvedMistakes } from '#shared/practice/rounds.ts';
import { COURSE_PUZZLES, SCULPTURE_PUZZLES } from '#shared/puzzles/identity.ts';
import { PUZZLE_GRADES, sizesOf } from '#shared/puzzles/making/recipes.ts';
import { recordsOf, solvedDays } from '#shared/puzzles/progress.ts';
import { isClean } from '#shared/puzzles/solves.ts';
import { useWholeState } from '../../../controls/use-observed.ts';
import { Dialog, DialogBody } from '../../../frame/Dialog.tsx';
import { useScores, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { LevelMark } from '../../../table/players/LevelMark.tsx';
import { useToday } from '../common/use-today.ts';
import { useRecords } from '../game/context.ts';
import { usePractice } from '../practice/context.ts';
import './progress.css';

const NOTHING = '–';

type Row = readonly [name: ReactNode, ...values: string[]];

interface ResultsTableProps {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

function ResultsTable({ caption, columns, rows }: ResultsTableProps): ReactNode {
  return (
    <table className="progress-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col" className="caption">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {values.map((value, at) => (
              <td key={columns[at]}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProgressDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [progress, scores] = [useRecords(), useScores()];
  const course = COURSE_PUZZLES.flatMap(({ id }) => progress.solves[id] ?? []);
  const sculptures = SCULPTURE_PUZZLES.flatMap(({ id }) => progress.solves[id] ?? []);
  const days = solvedDays(progress);
  const { current, longest } = streaksOf(days, useToday());
  const recordOf = recordsOf(progress);
  const sizes = sizesOf({ grade: 'gentle' });
  const totals = totalsOf(scores);
  const beaten = LEVELS.filter((level) => winOver(totals, level) === 'unaided');
  const highest = beaten.at(-1) ?? LEVELS.findLast((level) => winOver(totals, level));
  const reached = beaten.length > 0 ? 'level.reached' : 'level.reachedWithHelp';

  const kinds = [false, true].flatMap((isMixed) => PUZZLE_GRADES.map((grade) => ({ grade, isMixed })));
  const times = kinds.map((kind): Row => {
    const records = sizes.map((n) => (sizesOf(kind).includes(n) ? recordOf({ n, ...kind }) : null));
    const best = records.map((record) =>
      record ? (record.bestMs === null ? NOTHING : t.clock(record.bestMs)) : '',
    );
    return [
      [kind.isMixed && t('puzzle.mixed'), t(`puzzle.${kind.grade}`)].filter(Boolean).join(t('puzzle.comma')),
      ...best,
      t.number(records.reduce((sum, record) => sum + (record?.solved ?? 0), 0)),
    ];
  });
  const practised = useWholeState(usePractice().record);
  const skills = SKILLS.map((skill): Row => {
    const answers = answersIn(practised, skill);
    const waiting = unsolvedMistakes(practised).filter((each) => each.skill === skill);
    const counts = [
      levelAfter(answers) + 1,
      answers.filter(({ isRight }) => isRight).length,
      answers.length,
      waiting.length,
    ];
    return [t(`practice.${skill}`), ...counts.map(t.number)];
  });
  const games = LEVELS.map((level): Row => {
    const { won, lost, drawn } = totals.againstComputer[level];
    const helped = totals.withHelp[level];
    const accuracy = accuracyAgainst(scores, level);
    const counts = [won, lost, drawn, helped.won + helped.lost + helped.drawn].map(t.number);
    const name = (
      <>
        {t(`level.${level}`)} <LevelMark level={level} />
      </>
    );
    return [name, ...counts, accuracy === null ? NOTHING : t.percent(accuracy)];
  });

  return (
    <Dialog title={t('command.progress')} className="progress" onClose={onClose}>
      <DialogBody isText>
        <div className="headline-figures">
          <section>
            <h3 className="caption">{t('progress.againstComputer')}</h3>
            <b>{highest ? t(reached, { level: t(`level.${highest}`) }) : t('level.noneBeaten')}</b>
            <p>{t('level.ladder', { beaten: beaten.length, total: LEVELS.length })}</p>
          </section>
          <section>
            <h3 className="caption">{t('pack.sculptures')}</h3>
            <b>{t('puzzle.solvedOf', { solved: sculptures.length, total: SCULPTURE_PUZZLES.length })}</b>
            <p>{t('progress.clean', { number: sculptures.filter(isClean).length })}</p>
          </section>
          <section>
            <h3 className="caption">{t('puzzle.course')}</h3>
            <b>{t('puzzle.solvedOf', { solved: course.length, total: COURSE_PUZZLES.length })}</b>
            <p>{t('progress.clean', { number: course.filter(isClean).length })}</p>
          </section>
          <section>
            <h3 className="caption">{t('puzzle.daily')}</h3>
            <b>{t('puzzle.streak', { count: current })}</b>
            <p>{t('progress.days', { longest, solved: days.size })}</p>
          </section>
        </div>
        <ResultsTable
          caption={t('progress.againstComputer')}
          columns={(['won', 'lost', 'drawn', 'helped', 'accuracy'] as const).map((column) =>
            t(`progress.${column}`),
          )}
          rows={games}
        />
        <ResultsTable
          caption={t('practice.name')}
          columns={(['level', 'right', 'tried', 'mistakesLeft'] as const).map((column) =>
            t(`progress.${column}`),
          )}
          rows={skills}
        />
        <ResultsTable
          caption={t('progress.bestTimes')}
          columns={[...sizes.map((n) => t('puzzle.cube', { n })), t('progress.solved')]}
          rows={times}
        />
        <p className="caption">{t('progress.about')}</p>
      </DialogBody>
    </Dialog>
  );
}
