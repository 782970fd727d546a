import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { runBefore } from '#shared/minroob/rules/line.ts';
import { useMatch, useTableFact } from '../../../table/state/use-table.ts';
import { useOdds } from './help.ts';

/** What the computer has to say about the position on the board. */
export interface Coaching {
  readonly odds: Odds | null;

  /** The moves that the computer, or a friend at another device, has just made in a row. */
  readonly theirRun: readonly Step[];
}

export function useCoaching(): Coaching {
  const scene = useTableFact(({ scene }) => scene);
  const seats = useMatch('seats');
  const [{ steps }, ply] = [useMatch('line'), useTableFact(({ ply }) => ply)];
  const { lastMove } = scene;
  return {
    odds: useOdds(scene),

    theirRun: lastMove && seats[lastMove.player - 1].kind !== 'person' ? runBefore(steps, ply) : [],
  };
}
