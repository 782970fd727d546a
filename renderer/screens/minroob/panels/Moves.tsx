import type { ReactNode } from 'react';
import { useCallback } from 'react';
import { MoveList } from '../../../table/history/MoveList.tsx';
import { useMatch, useTable, useTableFact } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';

export function Moves({ view: { scene, axis, names } }: { view: TableView }): ReactNode {
  const table = useTable();
  const { steps } = useMatch('line');
  const ply = useTableFact(({ ply }) => ply);
  const choose = useCallback((index: number) => table.lookAtPly(index + 1), [table]);
  return (
    <MoveList
      shape={scene.shape}
      axis={axis}
      names={names}
      steps={steps}
      current={ply - 1}
      onChoose={choose}
    />
  );
}
