import { createContext, use } from 'react';
import { useWholeState } from '../../../controls/use-observed.ts';
import type { PuzzleRecords } from './puzzle-records.ts';
import type { Puzzles } from './puzzles.ts';

export const PuzzlesContext = createContext<Puzzles | null>(null);

export function usePuzzles(): Puzzles {
  return use(PuzzlesContext) as Puzzles;
}

export function useRecords(): PuzzleRecords['state'] {
  return useWholeState(usePuzzles().records);
}
