import { memo, type ReactNode } from 'react';
import type { Scene } from '#shared/minroob/line.ts';
import { isFind, runBefore } from '#shared/minroob/line.ts';
import { useT } from '../../services/language.ts';
import type { Telling } from '../players/telling.ts';
import { describeRun, outcomeText } from '../players/telling.ts';
import { useMatch, useTable } from '../state/use-table.ts';

/** Tells a screen reader of each move, turn and result. */
export const Announcer = memo(function Announcer({
  scene,
  axis,
  names,
}: Omit<Telling, 'n'> & { scene: Scene }): ReactNode {
  const t = useT();
  const { n, lastMove, scores, turn, outcome } = scene;
  const { steps, ply } = useTable();
  const seats = useMatch('seats');
  // The computer's moves may come faster than they can be read out, so each time the whole run is told.
  const told =
    lastMove && (seats[lastMove.player - 1].kind === 'computer' ? runBefore(steps, ply) : [lastMove]);
  const sentences = [
    told && describeRun(told, { n, axis, names }, t),
    told?.some(isFind) &&
      t('announce.score', { first: names[0], a: scores[0], second: names[1], b: scores[1] }),
    outcome === null ? t('game.turn', { name: names[turn - 1] }) : outcomeText(outcome, names, t),
  ];
  return (
    <p className="announcer unseen" aria-live="polite" aria-atomic>
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
});
