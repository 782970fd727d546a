import type { ReactNode } from 'react';
import { useCallback } from 'react';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';
import { MoveList } from '../../../table/history/MoveList.tsx';
import { useMatch, useTable, useTableFact } from '../../../table/state/use-table.ts';

export function Moves({ display: { scene, axis, names } }: { display: TableDisplay }): ReactNode {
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
