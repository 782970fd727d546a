import type { CSSProperties, ReactNode } from 'react';
import { totalsOf, winOver } from '#shared/data/scores.ts';
import { LEVELS, type Level } from '#shared/minroob/match/levels.ts';
import { useScores, useT } from '../../services/hooks.ts';
import type { Mood } from './face-features.tsx';
import { LevelFace } from './LevelFace.tsx';
import { LevelMark } from './LevelMark.tsx';
import './ladder-step.css';

/** A level on its step, which is higher than the last one's, and gold once the level has been beaten. */
export function LadderStep({ level, mood }: { level: Level; mood?: Mood }): ReactNode {
  const t = useT();
  const win = winOver(totalsOf(useScores()), level);
  return (
    <span className="ladder-step" style={{ '--height': LEVELS.indexOf(level) } as CSSProperties}>
      <LevelFace level={level} mood={mood} />
      <span className="step-name">{t(`level.${level}`)}</span>{' '}
      <span className="step-block" data-win={win}>
        <LevelMark level={level} />
      </span>
    </span>
  );
}
