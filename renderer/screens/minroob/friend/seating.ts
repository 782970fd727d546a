// A sitting's seats as a friend is invited, and as they leave.

import type { Invitation } from '#shared/minroob/match/invitation.ts';
import { type Computer, computerOf, seatsAcross, seatsOf } from '#shared/minroob/match/seats.ts';
import { opponentOf, type Player } from '#shared/minroob/position/types.ts';
import type { MatchStore } from '../../../table/state/match-store.ts';
import type { Sitting } from '../game/sitting.ts';

/**
 * The guest gets an earlier guest's seat, without their name, or else the computer's or the second. Help that two
 * people had allowed becomes a proposal.
 */
export function seatGuest(sitting: Sitting, secret: string, earlier?: Invitation): void {
  const { match, view } = sitting.table;
  match.branchAt(match.state.match.played);
  view.showPast(null);
  const { seats, help } = match.state.match;
  const computer = computerOf(seats);
  const seat = earlier?.seat ?? computer?.seat ?? 2;
  const proposal = help !== 'off' && !computer ? ({ kind: 'help', by: opponentOf(seat) } as const) : null;
  sitting.visit = {
    secret,
    key: null,
    computer,
    seat,
    game: 0,
    round: 0,
    serial: 0,
    asked: 1,
    proposal,
    declined: null,
  };
  match.note({ seats: seatsAcross(seat), help: 'off' });
  if (earlier?.key) nameSeat(match, seat, '');
}

export function nameSeat(match: MatchStore, seat: Player, name: string): void {
  const { names } = match.state.match;
  match.note({ names: seat === 1 ? [name, names[1]] : [names[0], name] });
}

/** Gives the guest's seat to the computer, or for null to someone at this screen. */
export function unseatGuest(sitting: Sitting, computer: Computer | null): void {
  const { match } = sitting.table;
  const { help, isRecorded, line } = match.state.match;
  const { key, proposal, seat } = sitting.visit ?? {};
  const isOwnOffer = proposal?.kind === 'help' && proposal.by !== seat;
  sitting.visit = undefined;
  match.note({
    seats: seatsOf(computer),
    help: help === 'off' && (computer || isOwnOffer) ? 'allowed' : help,
    // A game that a friend began is no part of the record against the computer.
    isRecorded: isRecorded || (key !== null && line.steps.length > 0),
  });
}
