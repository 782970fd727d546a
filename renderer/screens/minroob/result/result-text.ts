import type { Translator } from '#shared/messages/translator.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { seriesOf, wasHelped } from '#shared/minroob/match/match.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import type { Outcome, PerPlayer, Player } from '#shared/minroob/position/types.ts';
import { DRAW, opponentOf, PLAYERS } from '#shared/minroob/position/types.ts';
import { outcomeText } from '../../../table/players/move-text.ts';

/** The one person at this screen; null where there are two. */
export function ownSeatOf({ seats }: Match): Player | null {
  const here = PLAYERS.filter((player) => seats[player - 1].kind === 'person');
  return here.length === 1 ? here[0] : null;
}

/** It speaks to the person at this screen, if there is only one. */
export function headlineOf(match: Match, outcome: Outcome, names: PerPlayer<string>, t: Translator): string {
  const [own, computer] = [ownSeatOf(match), computerOf(match.seats)];
  if (own === null || outcome === DRAW) return outcomeText(outcome, names, t);
  const name = computer ? t(`level.${computer.level}`) : names[opponentOf(own) - 1];
  return t(outcome === own ? 'result.youBeat' : 'result.lostTo', { name });
}

/** What a reader of the result should also know. */
export function remarksOn(match: Match, names: PerPlayer<string>, t: Translator): string[] {
  const { wins, draws } = seriesOf(match);
  const series = { first: names[0], a: wins[0], second: names[1], b: wins[1], count: draws };
  const isFirstEnding = match.firstOutcome === null;
  return [
    wins[0] + wins[1] + draws > 1 && t(draws > 0 ? 'game.seriesWithDraws' : 'game.series', series),
    !isFirstEnding && t('game.playedOn'),
    isFirstEnding && match.help === 'used' && t('game.helpUsed'),
    isFirstEnding && match.hasUndone && t('game.undoUsed'),
    isFirstEnding && wasHelped(match) && computerOf(match.seats) !== null && t('game.countedApart'),
  ].filter((remark) => remark !== false);
}
