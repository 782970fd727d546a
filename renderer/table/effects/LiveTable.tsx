import { type ReactNode, useMemo } from 'react';
import { ExitDelayContext } from '../board/Ground.tsx';
import type { Table } from '../state/table.ts';
import { TableContext } from '../state/use-table.ts';
import { exitDelaysFrom } from './exit-delays.ts';
import { MoveEffects } from './MoveEffects.tsx';
import { useFreshScene } from './use-fresh-scene.ts';

interface EffectsProps {
  /** It has no scoreboard for a mine to fly to. */
  readonly isPlain?: boolean;
  readonly children: ReactNode;
}

function WithEffects({ isPlain, children }: EffectsProps): ReactNode {
  const fresh = useFreshScene();
  const delayOf = useMemo(
    () => (fresh?.lastMove ? exitDelaysFrom(fresh.shape, fresh.lastMove.cell) : null),
    [fresh],
  );
  return (
    <ExitDelayContext value={delayOf}>
      {children}
      {!isPlain && <MoveEffects scene={fresh} />}
    </ExitDelayContext>
  );
}

/** Gives its children a table, and sounds and animates the moves on it. */
export function LiveTable({ table, ...effects }: EffectsProps & { table: Table }): ReactNode {
  return (
    <TableContext value={table}>
      <WithEffects {...effects} />
    </TableContext>
  );
}
