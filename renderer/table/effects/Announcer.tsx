import type { ReactNode } from 'react';
import type { Seats } from '#shared/minroob/match/seats.ts';
import type { Scene, Step } from '#shared/minroob/rules/line.ts';
import { isFind, runBefore } from '#shared/minroob/rules/line.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { useT } from '../../services/hooks.ts';
import type { MoveWording } from '../players/move-text.ts';
import { describeRun, outcomeText } from '../players/move-text.ts';

interface AnnouncerProps extends Omit<MoveWording, 'shape'> {
  readonly scene: Scene;
  readonly steps: readonly Step[];
  readonly ply: number;
  readonly seats: Seats;
}

/** Tells a screen reader of each move, turn and result. */
export const Announcer = afterFrame(function Announcer({
  scene,
  axis,
  names,
  steps,
  ply,
  seats,
}: AnnouncerProps): ReactNode {
  const t = useT();
  const { shape, lastMove, scores, turn, outcome } = scene;
  // The computer's moves may come faster than they can be read out, so each time the whole run is told.
  const told =
    lastMove && (seats[lastMove.player - 1].kind === 'computer' ? runBefore(steps, ply) : [lastMove]);
  const sentences = [
    told && describeRun(told, { shape, axis, names }, t),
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
