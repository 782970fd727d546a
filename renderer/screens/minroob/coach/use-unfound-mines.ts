import { useMemo } from 'react';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';

/** The mines that a game which ended early has left; none in any other position. */
export function useUnfoundMines(): readonly number[] {
  const { client } = useTable();
  const scene = useTableFact(({ scene }) => scene);
  const ended = scene.outcome === null ? null : scene;
  return useMemo(
    () => (ended ? (client.revealedMines ?? []).filter((cell) => ended.cells[cell] === null) : []),
    [ended, client],
  );
}
