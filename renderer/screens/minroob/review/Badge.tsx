import type { ReactNode } from 'react';
import type { Grade, Verdict } from '#shared/minroob/match/verdict.ts';
import { isCostly } from '#shared/minroob/match/verdict.ts';
import { useT } from '../../../services/hooks.ts';

const SIGNS: Readonly<Record<Grade, string>> = { best: '★', good: '✓', inaccuracy: '?', blunder: '??' };

/** A move's grade at a glance. With `isCostShown` a mistake shows the winning chance that it gave up. */
export function Badge({ verdict, isCostShown }: { verdict: Verdict; isCostShown?: boolean }): ReactNode {
  const t = useT();
  const { grade, loss } = verdict;
  const cost = isCostShown && isCostly(verdict) ? t.percent(-loss) : null;
  const label = `${t(`review.${grade}`)} ${cost ?? ''}`.trim();
  return (
    <span className={`grade ${grade}`} role="img" aria-label={label} title={label}>
      {cost ?? SIGNS[grade]}
    </span>
  );
}
