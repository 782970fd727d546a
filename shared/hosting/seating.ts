// A match's seats as a friend is invited, and as they leave.
import type { Invitation } from '../minroob/match/invitation.ts';
import type { MatchStore } from '../minroob/match/match-store.ts';
import { type Computer, computerOf, seatsOf } from '../minroob/match/seats.ts';
import { opponentOf, type Player } from '../minroob/position/types.ts';

export function nameSeat(match: MatchStore, seat: Player, name: string): void {
  const { names } = match.state.match;
  match.note({ names: seat === 1 ? [name, names[1]] : [names[0], name] });
}

/**
 * The guest gets an earlier guest's seat, without their name, or else the computer's or the second. Help that two
 * people had allowed becomes a proposal.
 */
export function seatGuest(
  match: MatchStore,
  secret: string,
  earlier: Invitation | null,
  lastSeat?: Player,
): Invitation {
  match.branchAt(match.state.match.played, 'play-from-here');
  const { seats, help } = match.state.match;
  const computer = computerOf(seats);
  const seat = earlier?.seat ?? computer?.seat ?? lastSeat ?? 2;
  const proposal = help !== 'off' && !computer ? ({ kind: 'help', by: opponentOf(seat) } as const) : null;
  match.note({ help: 'off' });
  if (earlier?.key || seat === lastSeat) nameSeat(match, seat, '');
  return {
    secret,
    key: null,
    computer: computer ?? earlier?.computer ?? null,
    wasHelped: help === 'used' || earlier?.wasHelped === true,
    seat,
    game: 0,
    round: 0,
    serial: 0,
    asked: 1,
    proposal,
  };
}

export function unseatGuest(
  match: MatchStore,
  { key, proposal, seat, wasHelped }: Invitation,
  computer: Computer | null,
): void {
  const { help, isRecorded, line } = match.state.match;
  const isOwnOffer = proposal?.kind === 'help' && proposal.by !== seat;
  match.set({ friend: null });
  match.note({
    seats: seatsOf(computer),
    help: wasHelped ? 'used' : help === 'off' && (computer || isOwnOffer) ? 'allowed' : help,
    // A game that a friend began is no part of the record against the computer.
    isRecorded: isRecorded || (key !== null && line.steps.length > 0),
  });
}
