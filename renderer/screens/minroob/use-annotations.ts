import type { Highlight } from '../../table/board/overlays.ts';
import { rings } from '../../table/display/highlights.ts';
import type { Annotations } from '../../table/display/use-table-display.ts';
import { useFriend, useTableFact } from '../../table/state/use-table.ts';
import type { Coaching } from './coach/use-coaching.ts';
import { useUnfoundMines } from './coach/use-unfound-mines.ts';
import { usePanel, useTry } from './game/context.ts';

/** In a review, the move about to be played and the better or retried cell; otherwise the far side's moves. */
export function useAnnotations({ odds, theirRun }: Coaching): Annotations {
  const isReviewing = usePanel('tab') === 'review';
  const next = useTableFact(({ steps, ply }) => steps[ply]?.cell);
  const better = useTableFact(({ match, ply }) => match.state.match.verdicts[ply]?.better?.cell);
  const retry = useTry();
  const moves = isReviewing ? [next] : theirRun.map(({ cell }) => cell);
  const tried: Highlight[] =
    typeof retry?.cell === 'number' ? [{ target: retry.cell, kind: 'tag', variant: 'first' }] : [];
  const advised = rings('advice', isReviewing && !retry ? [better] : []);
  const sent = useFriend()?.pending.find((request) => request.type === 'move')?.cell;
  const unfoundMines = useUnfoundMines();
  const unfound = unfoundMines.map((cell): Highlight => ({ target: cell, kind: 'unfound-mine' }));
  return {
    odds,
    unfound: unfoundMines,
    highlights: [...unfound, ...rings('advice', [sent]), ...rings('move', moves), ...advised, ...tried],
  };
}
