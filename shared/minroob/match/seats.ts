import type { Outcome, PerPlayer, Player } from '../position/types.ts';
import { DRAW, PLAYERS } from '../position/types.ts';
import type { Level } from './levels.ts';

/** Who plays one side: a person at this screen, the computer, a person at another device, or in a puzzle nobody. */
export type Seat =
  | { readonly kind: 'person' }
  | { readonly kind: 'computer'; readonly level: Level }
  | { readonly kind: 'guest' }
  | { readonly kind: 'nobody' };
export type Seats = PerPlayer<Seat>;

/** How saves and settings name the computer's seat. */
export interface Computer {
  readonly seat: Player;
  readonly level: Level;
}

export function seatsOf(computer: Computer | null): Seats {
  const seatOf = (player: Player): Seat =>
    computer?.seat === player ? { kind: 'computer', level: computer.level } : { kind: 'person' };
  return [seatOf(1), seatOf(2)];
}

/** A person at this screen, and one at another device in the seat `far`. */
export function seatsAcross(far: Player): Seats {
  return far === 1 ? [{ kind: 'guest' }, { kind: 'person' }] : [{ kind: 'person' }, { kind: 'guest' }];
}

export function computerOf(seats: Seats): Computer | null {
  for (const player of PLAYERS) {
    const seat = seats[player - 1];
    if (seat.kind === 'computer') return { seat: player, level: seat.level };
  }
  return null;
}

/** A result that someone at this screen can be glad of. */
export function isGoodNewsFor(seats: Seats, outcome: Outcome): boolean {
  return outcome === DRAW || seats[outcome - 1].kind === 'person';
}
