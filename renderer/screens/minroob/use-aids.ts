import type { Sign } from '../../table/board/overlays.ts';
import { useTableFact } from '../../table/state/use-table.ts';
import { rings } from '../../table/view/signs.ts';
import type { Aids } from '../../table/view/use-table-view.ts';
import type { Coaching } from './coach/use-coaching.ts';
import { usePanel } from './game/panel-store.ts';
import { useRetry } from './review/retry.ts';

/** In a review, the move about to be played and the better or retried cell; otherwise the computer's moves. */
export function useAids({ odds, computersRun }: Coaching): Aids {
  const isReviewing = usePanel(({ panel }) => panel === 'review');
  const next = useTableFact(({ steps, ply }) => steps[ply]?.cell);
  const better = useTableFact(({ match, ply }) => match.state.match.verdicts[ply]?.better?.cell);
  const retry = useRetry();
  const moves = isReviewing ? [next] : computersRun.map(({ cell }) => cell);
  const tried: Sign[] = typeof retry?.cell === 'number' ? [{ cell: retry.cell, kind: 'tag first' }] : [];
  const advised = rings('advice', isReviewing && !retry ? [better] : []);
  return { odds, signs: [...rings('move', moves), ...advised, ...tried] };
}
