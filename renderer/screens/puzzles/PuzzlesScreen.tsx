import type { ReactNode } from 'react';
import { useObserved } from '../../controls/use-observed.ts';
import { usePuzzles } from './game/context.ts';
import { PuzzleList } from './list/PuzzleList.tsx';
import { PuzzlePlay } from './play/PuzzlePlay.tsx';
import { usePractice } from './practice/context.ts';
import { PracticePlay } from './practice/PracticePlay.tsx';

export function PuzzlesScreen(): ReactNode {
  const session = useObserved(usePuzzles(), ({ session }) => session);
  const skill = useObserved(usePractice(), ({ skill }) => skill);
  if (skill) return <PracticePlay skill={skill} />;
  return session ? <PuzzlePlay session={session} /> : <PuzzleList />;
}
