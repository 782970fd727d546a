import type { ReactNode } from 'react';
import { SKILLS } from '#shared/minroob/match/verdict.ts';
import { answersIn, levelAfter, ROUND_LENGTH, roundOf, unsolvedMistakes } from '#shared/practice/rounds.ts';
import { ArrowGroup } from '../../../controls/ArrowGroup.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { useWholeState } from '../../../controls/use-observed.ts';
import { useT } from '../../../services/hooks.ts';
import { usePractice } from '../practice/context.ts';

export function PracticeCard(): ReactNode {
  const [t, practice] = [useT(), usePractice()];
  const record = useWholeState(practice.record);
  const waiting = unsolvedMistakes(record).length;
  return (
    <section className="practice card" aria-labelledby="practice-title">
      <header>
        <h2 id="practice-title">{t('practice.name')}</h2>
        <p className="muted">
          {waiting > 0 ? t('practice.waiting', { count: waiting }) : t('practice.about')}
        </p>
      </header>
      <ArrowGroup className="tiles" aria-labelledby="practice-title">
        {SKILLS.map((skill) => {
          const answers = answersIn(record, skill);
          const done = roundOf(answers).length;
          return (
            <button
              key={skill}
              type="button"
              className={classNames('tile', done > 0 && 'begun')}
              onClick={() => practice.start(skill)}
            >
              {t(`practice.${skill}`)}{' '}
              <small>
                {done > 0
                  ? t('practice.done', { done, total: ROUND_LENGTH })
                  : t('practice.level', { level: levelAfter(answers) + 1 })}
              </small>
            </button>
          );
        })}
      </ArrowGroup>
    </section>
  );
}
