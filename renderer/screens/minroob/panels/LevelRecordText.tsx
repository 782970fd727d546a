import type { ReactNode } from 'react';
import { totalsOf } from '#shared/data/scores.ts';
import type { Level } from '#shared/minroob/match/levels.ts';
import { useScores, useT } from '../../../services/hooks.ts';

/** The player's record against one level of the computer. */
export function LevelRecordText({ level }: { level: Level }): ReactNode {
  const t = useT();
  const { againstComputer, withHelp } = totalsOf(useScores());
  const { won, lost, drawn } = withHelp[level];
  return (
    <>
      {t('level.record', { ...againstComputer[level], level: t(`level.${level}`) })}
      {won + lost + drawn > 0 && ` ${t('level.recordWithHelp', { won, lost, drawn })}`}
    </>
  );
}
