import { useMemo } from 'react';
import type { Ring } from '../../table/board/Pointer.tsx';
import { useMatch, useTableFact, useView } from '../../table/state/use-table.ts';
import type { Aids } from '../../table/view/use-table-view.ts';
import type { Coaching } from './coach/use-coaching.ts';
import { usePanel } from './game/panel-store.ts';
import { useVerdicts } from './review/review-store.ts';

/** In a review, the move about to be played and the better cell; otherwise the computer's move and the hint. */
export function useAids({ odds, hint, computersMove }: Coaching): Aids {
  const verdicts = useVerdicts();
  const isReviewing = usePanel(({ panel }) => panel === 'review');
  const ply = useTableFact(({ ply }) => ply);
  const { steps } = useMatch('line');
  const cursor = useView('cursor');
  const given = hint === 'thinking' ? null : hint;
  const move = isReviewing ? steps[ply]?.cell : computersMove?.cell;
  const advice = isReviewing ? verdicts[ply]?.better?.cell : given?.cell;
  const rings = useMemo(
    () =>
      [
        { cell: move, kind: 'move' },
        { cell: advice, kind: 'advice' },
      ].filter((ring): ring is Ring => ring.cell !== undefined),
    [move, advice],
  );
  // The number that proves a hint is lit and in the lens, until the player points elsewhere.
  return { odds, rings, subject: given?.cell === cursor ? given.witness : undefined };
}
