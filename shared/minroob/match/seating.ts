// A match's seats as a friend is invited, joins and leaves. A name stays with its person, and not with the seat.
import { opponentOf, type Player } from '../position/types.ts';
import type { Invitation } from './invitation.ts';
import { isFinished, type Match, withoutUndone } from './match.ts';
import type { FriendState, MatchChange } from './match-store.ts';
import { type Computer, computerOf, seatsAcross, seatsOf } from './seats.ts';

export function withName(match: Match, seat: Player, name: string): Match {
  return { ...match, names: seat === 1 ? [name, match.names[1]] : [match.names[0], name] };
}

/** The invitation as the inviter sees it. */
export function inviterState(invitation: Invitation, isGuestPresent: boolean): FriendState {
  const seat = opponentOf(invitation.seat);
  const presence = invitation.key === null ? 'invited' : isGuestPresent ? 'here' : 'away';
  return { invitation, seat, presence, pending: [], fate: invitation.fates?.[seat - 1] };
}

/** The guest gets an earlier guest's seat, or else the computer's or the second. Help that two people had allowed becomes a proposal. */
export function invited(match: Match, secret: string, earlier: Invitation | null): MatchChange {
  const { seats, help, guestSeat } = match;
  const computer = computerOf(seats);
  const seat = earlier?.seat ?? computer?.seat ?? guestSeat ?? 2;
  const invitation: Invitation = {
    secret,
    key: null,
    computer: computer ?? earlier?.computer ?? null,
    wasHelped: help === 'used' || earlier?.wasHelped === true,
    seat,
    game: 0,
    round: 0,
    serial: 0,
    asked: 1,
    proposal: help !== 'off' && !computer ? { kind: 'help', by: opponentOf(seat) } : null,
  };
  const vacant = seat === guestSeat ? withName(match, seat, '') : match;
  return {
    match: { ...withoutUndone(vacant), help: 'off', seats: seatsAcross(seat) },
    friend: inviterState(invitation, false),
    keepsBranch: true,
  };
}

/** A finished game stays the friend's, so that its rematch invites them again. */
export function uninvited(
  match: Match,
  { key, proposal, seat, wasHelped }: Invitation,
  computer: Computer | null,
): MatchChange {
  const { help, isRecorded, line } = match;
  const isOwnOffer = proposal?.kind === 'help' && proposal.by !== seat;
  const vacated = isFinished(match)
    ? match
    : { ...(key ? withName(match, seat, '') : match), guestSeat: null };
  return {
    friend: null,
    match: {
      ...vacated,
      seats: seatsOf(computer),
      help: wasHelped ? 'used' : help === 'off' && (computer || isOwnOffer) ? 'allowed' : help,
      // A game that a friend began is no part of the record against the computer.
      isRecorded: isRecorded || (match.guestSeat !== null && line.steps.length > 0),
    },
  };
}
