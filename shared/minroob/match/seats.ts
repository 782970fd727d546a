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

/** Where a game stands, as far as rights depend on it. */
export interface Situation {
  /** Who is to move in the position on the board; null if the game has ended there. */
  readonly turn: Player | null;
  /** The board shows another position than the game's own. */
  readonly isLookingBack: boolean;
  /** The game has been played to its end. */
  readonly isFinished: boolean;
  readonly allowsHelp: boolean;
}

/** What the people at this screen may do. */
export interface Rights {
  readonly move: boolean;
  readonly undo: boolean;
  readonly odds: boolean;
  readonly hint: boolean;
  readonly save: boolean;
  /** The player who would give up by resigning; null if nobody can. */
  readonly resign: Player | null;
}

export function rightsOf(seats: Seats, { turn, isLookingBack, isFinished, allowsHelp }: Situation): Rights {
  const isOurTurn = turn !== null && seats[turn - 1].kind === 'person';
  const hasGuest = seats.some(({ kind }) => kind === 'guest');
  const isAlone = seats.some(({ kind }) => kind === 'nobody');
  // A finished game can be studied whatever was agreed for it.
  const hasHelp = allowsHelp || isFinished;
  const here = PLAYERS.find((player) => seats[player - 1].kind === 'person') ?? null;
  return {
    resign: turn === null || isLookingBack || isAlone ? null : isOurTurn ? turn : here,
    move: isOurTurn && !isLookingBack,
    undo: !hasGuest && !isAlone,
    odds: hasHelp,
    hint: hasHelp && isOurTurn,
    // A save holds the mines.
    save: !hasGuest || isFinished,
  };
}

/** A result that someone at this screen can be glad of. */
export function isGoodNewsFor(seats: Seats, outcome: Outcome): boolean {
  return outcome === DRAW || seats[outcome - 1].kind === 'person';
}
