import type { ReactNode } from 'react';
import { useObserved } from '../../controls/use-observed.ts';
import { usePuzzles } from './game/context.ts';
import { PuzzleList } from './list/PuzzleList.tsx';
import { PuzzlePlay } from './play/PuzzlePlay.tsx';

export function PuzzlesScreen(): ReactNode {
  const session = useObserved(usePuzzles(), ({ session }) => session);
  return session ? <PuzzlePlay session={session} /> : <PuzzleList />;
}
