import { useMemo } from 'react';
import { useTableFact } from '../../../table/state/use-table.ts';
import { useCurrentGame } from './current-game.ts';

/** The mines that a game which ended early has left; none in any other position. */
export function useUnfoundMines(): readonly number[] {
  const scene = useTableFact(({ scene }) => scene);
  const session = useCurrentGame(({ session }) => session);
  return useMemo(() => {
    const mines = scene.outcome === null ? [] : (session()?.save.start.mines ?? []);
    return mines.filter((cell) => scene.cells[cell] === null);
  }, [scene, session]);
}
