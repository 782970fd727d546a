import { useMemo } from 'react';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';

/** The mines that a game which ended early has left; none in any other position. */
export function useUnfoundMines(): readonly number[] {
  const { client } = useTable();
  const scene = useTableFact(({ scene }) => scene);
  return useMemo(
    () =>
      (scene.outcome === null ? [] : (client.revealedMines ?? [])).filter(
        (cell) => scene.cells[cell] === null,
      ),
    [scene, client],
  );
}
