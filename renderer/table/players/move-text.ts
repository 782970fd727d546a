import type { Translator } from '#shared/messages/translator.ts';
import type { Shape } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { Outcome, PerPlayer } from '#shared/minroob/position/types.ts';
import { DRAW, opponentOf } from '#shared/minroob/position/types.ts';
import type { Line, Step } from '#shared/minroob/rules/line.ts';
import { isFind } from '#shared/minroob/rules/line.ts';

/** What it takes to put a move into words. */
export interface MoveWording {
  readonly shape: Shape;
  readonly axis: Axis;
  readonly names: PerPlayer<string>;
}

export function describeMove(step: Step, { shape, axis, names }: MoveWording, t: Translator): string {
  const { cell, player, opened, faces } = step;
  const values = { name: names[player - 1], ...countedFromOne(shownPlace(shape, axis, cell)) };
  if (isFind(step)) return t('announce.mine', values);
  return opened.length > 1
    ? t('announce.flood', { ...values, count: opened.length })
    : t('announce.number', { ...values, count: faces[0] });
}

export function outcomeText(outcome: Outcome, names: PerPlayer<string>, t: Translator): string {
  return outcome === DRAW ? t('game.draw') : t('game.wins', { name: names[outcome - 1] });
}

/** Moves that one player made in a row: all its finds at once, then the miss that ended it. */
export function describeRun(run: readonly Step[], wording: MoveWording, t: Translator): string {
  const finds = run.filter(isFind);
  if (finds.length < 2) return run.map((step) => describeMove(step, wording, t)).join(' ');
  const layers = [
    ...new Set(finds.map(({ cell }) => shownPlace(wording.shape, wording.axis, cell).layer + 1)),
  ].sort((a, b) => a - b);
  const name = wording.names[run[0].player - 1];
  const found = t('announce.run', {
    name,
    found: finds.length,
    count: layers.length,
    layers: t.list(layers.map(t.number)),
  });
  return [found, ...run.filter((step) => !isFind(step)).map((step) => describeMove(step, wording, t))].join(
    ' ',
  );
}

/** Who resigned; null if nobody did. */
export function resignationText({ ending }: Line, names: PerPlayer<string>, t: Translator): string | null {
  return ending?.reason === 'resigned'
    ? t('game.resigned', { name: names[opponentOf(ending.winner) - 1] })
    : null;
}
