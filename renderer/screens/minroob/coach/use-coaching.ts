import type { Step } from '#shared/minroob/line.ts';
import { runBefore } from '#shared/minroob/line.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import { useMatch, useTableFact } from '../../../table/state/use-table.ts';
import { useOdds } from './help-store.ts';

/** What the computer has to say about the position on the board. */
export interface Coaching {
  readonly odds: Odds | null;

  /** The moves that the computer has just made in a row. */
  readonly computersRun: readonly Step[];
}

export function useCoaching(): Coaching {
  const scene = useTableFact(({ scene }) => scene);
  const seats = useMatch('seats');
  const [{ steps }, ply] = [useMatch('line'), useTableFact(({ ply }) => ply)];
  const { lastMove } = scene;
  return {
    odds: useOdds(scene),

    computersRun: lastMove && seats[lastMove.player - 1].kind === 'computer' ? runBefore(steps, ply) : [],
  };
}
