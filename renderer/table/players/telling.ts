import type { Translator } from '#shared/messages/translator.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { Step } from '#shared/minroob/line.ts';
import { isFind } from '#shared/minroob/line.ts';
import type { Axis } from '#shared/minroob/slice.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import type { Outcome, PerPlayer } from '#shared/minroob/types.ts';
import { DRAW } from '#shared/minroob/types.ts';

/** What it takes to put a move into words. */
export interface Telling {
  readonly n: number;
  readonly axis: Axis;
  readonly names: PerPlayer<string>;
}

export function describeMove(step: Step, { n, axis, names }: Telling, t: Translator): string {
  const { cell, player, opened, faces } = step;
  const values = { name: names[player - 1], ...countedFromOne(shownPlace(n, axis, cell)) };
  if (isFind(step)) return t('announce.mine', values);
  return opened.length > 1
    ? t('announce.flood', { ...values, count: opened.length })
    : t('announce.number', { ...values, count: faces[0] });
}

export function outcomeText(outcome: Outcome, names: PerPlayer<string>, t: Translator): string {
  return outcome === DRAW ? t('game.draw') : t('game.wins', { name: names[outcome - 1] });
}
