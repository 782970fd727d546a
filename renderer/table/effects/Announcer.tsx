import type { ReactNode } from 'react';
import { isFind, runBefore } from '#shared/minroob/rules/line.ts';
import { isAtMatchPoint } from '#shared/minroob/rules/rules.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import { describeRun, outcomeText } from '../players/move-text.ts';
import { useTable } from '../state/use-table.ts';

/** Tells a screen reader of each move, turn and result. */
export const Announcer = afterFrame(function Announcer({ display }: { display: TableDisplay }): ReactNode {
  const {
    scene,
    axis,
    names,
    theme: { t },
  } = display;
  const { steps, ply, match } = useTable();
  const { seats } = match.state.match;
  const { shape, lastMove, scores, turn, outcome } = scene;
  // The computer's moves may come faster than they can be read out, so each time the whole run is told.
  const told =
    lastMove && (seats[lastMove.player - 1].kind === 'computer' ? runBefore(steps, ply) : [lastMove]);
  const sentences = [
    told && describeRun(told, { shape, axis, names }, t),
    told?.some(isFind) &&
      t('announce.score', { first: names[0], a: scores[0], second: names[1], b: scores[1] }),
    outcome === null &&
      told?.some(isFind) &&
      isAtMatchPoint(scene, told[0].player) &&
      `${t('game.matchPoint')}.`,
    outcome === null ? t('game.turn', { name: names[turn - 1] }) : outcomeText(outcome, names, t),
  ];
  return (
    <p className="announcer unseen" aria-live="polite" aria-atomic>
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
});
