import { ChartNoAxesColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useObserved } from '../../../controls/use-observed.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { Screen } from '../../../frame/Screen.tsx';
import { useT } from '../../../services/hooks.ts';
import { usePuzzles } from '../game/context.ts';
import { Course } from './Course.tsx';
import { Daily } from './Daily.tsx';
import { Endless } from './Endless.tsx';
import { PracticeCard } from './PracticeCard.tsx';
import { Shelf } from './Shelf.tsx';
import { UpNext } from './UpNext.tsx';
import './list.css';

export function PuzzleList(): ReactNode {
  const t = useT();
  const isMaking = useObserved(usePuzzles(), ({ isMaking }) => isMaking);
  return (
    <Screen
      title={t('command.show-puzzles')}
      headline={<p className="screen-lead">{t('puzzle.lead')}</p>}
      actions={<CommandButton id="progress" icon={ChartNoAxesColumn} isNamed />}
    >
      <div className="puzzle-list">
        <UpNext />
        <Shelf />
        <Daily />
        <PracticeCard />
        <Course />
        <Endless />
      </div>
      <p className="making" role="status">
        {isMaking && t('puzzle.making')}
      </p>
    </Screen>
  );
}
