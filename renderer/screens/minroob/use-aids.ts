import type { Highlight } from '../../table/board/overlays.ts';
import { useFriend, useTableFact } from '../../table/state/use-table.ts';
import { rings } from '../../table/view/highlights.ts';
import type { Aids } from '../../table/view/use-table-view.ts';
import type { Coaching } from './coach/use-coaching.ts';
import { useUnfoundMines } from './coach/use-unfound-mines.ts';
import { usePanel, useTry } from './game/context.ts';

/** In a review, the move about to be played and the better or retried cell; otherwise the far side's moves. */
export function useAids({ odds, theirRun }: Coaching): Aids {
  const isReviewing = usePanel('tab') === 'review';
  const next = useTableFact(({ steps, ply }) => steps[ply]?.cell);
  const better = useTableFact(({ match, ply }) => match.state.match.verdicts[ply]?.better?.cell);
  const retry = useTry();
  const moves = isReviewing ? [next] : theirRun.map(({ cell }) => cell);
  const tried: Highlight[] = typeof retry?.cell === 'number' ? [{ cell: retry.cell, kind: 'tag first' }] : [];
  const advised = rings('advice', isReviewing && !retry ? [better] : []);
  const sent = useFriend()?.pending.find((request) => request.type === 'move')?.cell;
  const unfoundMines = useUnfoundMines();
  const unfound = unfoundMines.map((cell): Highlight => ({ cell, kind: 'unfound-mine' }));
  return {
    odds,
    unfound: unfoundMines,
    highlights: [...unfound, ...rings('advice', [sent]), ...rings('move', moves), ...advised, ...tried],
  };
}
