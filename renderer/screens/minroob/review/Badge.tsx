import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { Grade, Verdict } from '#shared/minroob/verdict.ts';
import { classNames } from '../../../controls/class-names.ts';
import { useT } from '../../../services/language.ts';

const SIGNS: Readonly<Record<Grade, string>> = { best: '★', good: '✓', inaccuracy: '?', blunder: '??' };

export function costText({ loss }: Verdict, t: Translator): string {
  return t.percent(-loss);
}

/** A move's grade at a glance. With `isCostShown` it is the winning chance given up. */
export function Badge({ verdict, isCostShown }: { verdict: Verdict; isCostShown?: boolean }): ReactNode {
  const t = useT();
  const { grade, missedCertain } = verdict;
  const isOversight = missedCertain && grade === 'good';
  const label = [t(`review.${isOversight ? 'oversight' : grade}`), isCostShown ? costText(verdict, t) : '']
    .join(' ')
    .trim();
  return (
    <span
      className={classNames('grade', isOversight ? 'oversight' : grade)}
      role="img"
      aria-label={label}
      title={label}
    >
      {isCostShown ? costText(verdict, t) : isOversight ? '!' : SIGNS[grade]}
    </span>
  );
}
