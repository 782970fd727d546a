import type { Translator } from '../messages/translator.ts';
import type { Match } from './match.ts';
import type { PerPlayer, Player } from './types.ts';

export type Seating = Pick<Match, 'names' | 'computer'>;

/** The computer goes by its level. A person who gave no name has an empty one. */
export function givenNames({ names, computer }: Seating, t: Translator): PerPlayer<string> {
  const nameOf = (seat: Player): string =>
    computer?.seat === seat ? t('level.name', { level: t(`level.${computer.level}`) }) : names[seat - 1];
  return [nameOf(1), nameOf(2)];
}

export function shownNames(seating: Seating, t: Translator): PerPlayer<string> {
  const [first, second] = givenNames(seating, t);
  return [first || t('game.player', { number: 1 }), second || t('game.player', { number: 2 })];
}
