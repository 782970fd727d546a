import type { ReactNode } from 'react';
import { StillCovered } from '../board/Ground.tsx';
import type { Table } from '../state/table.ts';
import { TableContext } from '../state/use-table.ts';
import { MoveEffects } from './MoveEffects.tsx';
import { useRipple } from './ripple.ts';
import { useFreshScene } from './use-fresh-scene.ts';

interface FeelProps {
  /** It has no scoreboard for a mine to fly to. */
  readonly isPlain?: boolean;
  readonly children: ReactNode;
}

function Feel({ isPlain, children }: FeelProps): ReactNode {
  const fresh = useFreshScene();
  return (
    <StillCovered value={useRipple(fresh)}>
      {children}
      {!isPlain && <MoveEffects scene={fresh} />}
    </StillCovered>
  );
}

/** Gives its children a table, and sounds and animates the moves on it. */
export function LiveTable({ table, ...feel }: FeelProps & { table: Table }): ReactNode {
  return (
    <TableContext value={table}>
      <Feel {...feel} />
    </TableContext>
  );
}
