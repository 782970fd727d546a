// What one player asks of the other, and what comes of it.
import { PLAYERS, type Player } from '../position/types.ts';
import { uncatchable } from '../rules/rules.ts';
import {
  type Invitation,
  type InvitationState,
  type Proposal,
  type ProposalFate,
  takeBackPly,
} from './invitation.ts';
import { isFinished, type Match, withEnding, withoutUndone } from './match.ts';
import type { MatchChange, MatchState } from './match-store.ts';

/** What an action does on the host, which has the whole invitation. */
export interface HostChange extends MatchChange {
  /** The guest is told of it. */
  readonly invitation?: Partial<Invitation>;
}

/** The fates once these players have been told what became of their proposals, in the invitation's next state. */
export function settled(
  { fates = [null, null], serial }: InvitationState,
  fate: ProposalFate['fate'],
  ...players: Player[]
): Pick<Invitation, 'fates'> {
  const fateOf = (player: Player): ProposalFate | null =>
    players.includes(player) ? { fate, serial: serial + 1 } : fates[player - 1];
  return { fates: [fateOf(1), fateOf(2)] };
}

function carriedOut(
  { match, scene }: MatchState,
  { kind, by }: Proposal,
  invitation: Invitation | null,
): HostChange {
  if (kind === 'rematch') return { events: [{ type: 'rematch' }] };
  if (kind === 'help') return { match: { ...match, help: invitation?.wasHelped ? 'used' : 'allowed' } };
  if (kind === 'take-back')
    return {
      match: withoutUndone({ ...match, played: takeBackPly(match, by) }),
      // A copy would show the mines of a game that goes on.
      keepsBranch: false,
      invitation: { round: (invitation as Invitation).round + 1 },
    };
  return {
    match: withEnding(match, { reason: 'decided', winner: uncatchable(scene) as Player }),
    events: [{ type: 'ended' }],
  };
}

function agreed(state: MatchState, invitation: Invitation, askers: readonly Player[]): HostChange {
  const change = carriedOut(state, invitation.proposal as Proposal, invitation);
  return {
    ...change,
    invitation: { ...change.invitation, proposal: null, ...settled(invitation, 'agreed', ...askers) },
  };
}

/** Two who ask for the same have agreed. Otherwise the first to ask is answered first. */
export function proposed(state: MatchState, invitation: Invitation | null, proposal: Proposal): HostChange {
  if (!invitation) return carriedOut(state, proposal, null);
  const { asked, proposal: open } = invitation;
  if (!open) return { invitation: { asked: asked + 1, proposal } };
  return open.kind === proposal.kind && open.kind !== 'take-back'
    ? agreed(state, invitation, PLAYERS)
    : { invitation: settled(invitation, 'crossed', proposal.by) };
}

export function answered(state: MatchState, invitation: Invitation, isYes: boolean): HostChange {
  const { by } = invitation.proposal as Proposal;
  return isYes
    ? agreed(state, invitation, [by])
    : { invitation: { proposal: null, ...settled(invitation, 'declined', by) } };
}

/** A proposal lapses with the position that it was about. Only one for help outlasts a move. */
export function lapsedBy(match: Match, invitation: InvitationState): Partial<Invitation> {
  const { proposal } = invitation;
  const stands = !proposal || (proposal.kind === 'help' && !isFinished(match));
  return stands ? {} : { proposal: null, ...settled(invitation, 'lapsed', proposal.by) };
}
