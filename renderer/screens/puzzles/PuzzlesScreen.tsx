import type { ReactNode } from 'react';
import { useCurrentPuzzle } from './game/current-puzzle.ts';
import { PuzzleList } from './list/PuzzleList.tsx';
import { PuzzlePlay } from './play/PuzzlePlay.tsx';

export function PuzzlesScreen(): ReactNode {
  const table = useCurrentPuzzle(({ table }) => table);
  return table ? <PuzzlePlay table={table} /> : <PuzzleList />;
}
