import { Check, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { totalsOf, winOver } from '#shared/data/scores.ts';
import type { Level } from '#shared/minroob/match/levels.ts';
import { useScores, useT } from '../../services/hooks.ts';

/** A star for a level that has been beaten, or a tick if that took help. */
export function LevelMark({ level }: { level: Level }): ReactNode {
  const t = useT();
  const win = winOver(totalsOf(useScores()), level);
  if (win === 'unaided') return <Star className="gold-star" role="img" aria-label={t('level.beaten')} />;
  return win && <Check role="img" aria-label={t('level.beatenWithHelp')} />;
}
