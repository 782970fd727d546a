import type { Translator } from '../../messages/translator.ts';
import type { PerPlayer } from '../position/types.ts';
import type { Match } from './match.ts';

export type Seating = Pick<Match, 'names' | 'seats'>;

/** The computer goes by its level. A person who gave no name has an empty one. */
export function givenNames({ names, seats }: Seating, t: Translator): PerPlayer<string> {
  const [first, second] = seats.map((seat, side) =>
    seat.kind === 'computer' ? t('level.name', { level: t(`level.${seat.level}`) }) : names[side],
  );
  return [first, second];
}

/** Someone who plays alone needs no name. */
export function shownNames(seating: Seating, t: Translator): PerPlayer<string> {
  if (seating.seats[1].kind === 'nobody') return ['', ''];
  const [first, second] = givenNames(seating, t);
  return [first || t('game.player', { number: 1 }), second || t('game.player', { number: 2 })];
}
