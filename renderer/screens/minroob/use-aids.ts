import type { Sign } from '../../table/board/overlays.ts';
import { useMatch, useTableFact } from '../../table/state/use-table.ts';
import type { Aids } from '../../table/view/use-table-view.ts';
import type { Coaching } from './coach/use-coaching.ts';
import { usePanel } from './game/panel-store.ts';
import { useVerdicts } from './review/review-store.ts';

function rings(kind: 'move' | 'advice', cells: readonly (number | undefined)[]): Sign[] {
  return cells.flatMap((cell) => (cell === undefined ? [] : [{ cell, kind: `pointer ${kind}-ring` }]));
}

/** In a review, the move about to be played and the better cell; otherwise the computer's moves and the hint. */
export function useAids({ odds, hint, computersRun }: Coaching): Aids {
  const verdicts = useVerdicts();
  const isReviewing = usePanel(({ panel }) => panel === 'review');
  const ply = useTableFact(({ ply }) => ply);
  const { steps } = useMatch('line');
  const given = hint === 'thinking' ? null : hint;
  const isOnHint = useTableFact(({ view }) => view.state.cursor === given?.cell);
  if (isReviewing)
    return {
      odds,
      signs: [...rings('move', [steps[ply]?.cell]), ...rings('advice', [verdicts[ply]?.better?.cell])],
    };
  const signs = [
    ...rings(
      'move',
      computersRun.map(({ cell }) => cell),
    ),
    ...rings('advice', [given?.cell]),
  ];
  // The number that proves a hint is lit and in the lens, until the player points elsewhere.
  return { odds, signs, subject: isOnHint ? given?.witness : null };
}
