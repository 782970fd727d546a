import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Answer, ROUND_LENGTH } from '#shared/practice/rounds.ts';
import { range } from '#shared/values.ts';
import { useT } from '../../../services/hooks.ts';
import './practice.css';

/** A round's ten places, and how each was answered. */
export function Pips({ round }: { round: readonly Answer[] }): ReactNode {
  const t = useT();
  const label = t('practice.rightOf', {
    right: round.filter(({ isRight }) => isRight).length,
    total: round.length,
  });
  return (
    <span className="pips" role="img" aria-label={label}>
      {range(ROUND_LENGTH).map((at) => (
        <i key={at} className={round[at] && (round[at].isRight ? 'right' : 'wrong')}>
          {round[at] && (round[at].isRight ? <Check /> : <X />)}
        </i>
      ))}
    </span>
  );
}
