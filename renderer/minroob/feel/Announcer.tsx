import { memo, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/game.ts';
import type { MoveRecord } from '#shared/minroob/replay.ts';
import { type Axis, shownPlace } from '#shared/minroob/slice.ts';
import { MINE, type PerPlayer } from '#shared/minroob/types.ts';
import { useT } from '../../shell/shell-store.ts';
import { outcomeText } from '../panels/Result.tsx';

interface Telling {
  readonly n: number;
  readonly axis: Axis;
  readonly names: PerPlayer<string>;
}

export function describeMove(
  { cell, player, face, opened }: MoveRecord,
  { n, axis, names }: Telling,
  t: Translator,
): string {
  const values = { name: names[player - 1], ...countedFromOne(shownPlace(n, axis, cell)) };
  if (face === MINE) return t('announce.mine', values);
  return opened.length > 1
    ? t('announce.flood', { ...values, count: opened.length })
    : t('announce.number', { ...values, count: face });
}

/** Tells a screen reader of each move, turn and result. */
export const Announcer = memo(function Announcer({
  scene,
  axis,
  names,
}: Omit<Telling, 'n'> & { scene: Scene }): ReactNode {
  const t = useT();
  const { n, lastMove, scores, turn, outcome } = scene;
  const sentences = [
    lastMove && describeMove(lastMove, { n, axis, names }, t),
    lastMove?.face === MINE &&
      t('announce.score', { first: names[0], a: scores[0], second: names[1], b: scores[1] }),
    outcome === null ? t('game.turn', { name: names[turn - 1] }) : outcomeText(outcome, names, t),
  ];
  return (
    <p className="announcer unseen" aria-live="polite" aria-atomic>
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
});
