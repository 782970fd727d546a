import { create } from 'zustand';
import {
  type InvitationState,
  mayPropose,
  type PlayerRequest,
  type ProposalKind,
} from '#shared/minroob/match/invitation.ts';
import type { Player } from '#shared/minroob/position/types.ts';
import type { Table } from '../../../table/state/table.ts';

/** A game with someone at another device, as either of the two sees it. */
export interface Friendship {
  readonly terms: InvitationState;
  /** The seat of the person at this screen. */
  readonly seat: Player;
  /** Of the other person. `invited` is before they have joined, and `left` is for good. */
  readonly presence: 'invited' | 'here' | 'away' | 'left';
  /** It is on its way. */
  readonly pending: PlayerRequest | null;
  wish(wish: PlayerRequest): void;
}

export const useFriend = create<{ readonly friend: Friendship | null }>(() => ({ friend: null }));

export function currentFriend(): Friendship | null {
  return useFriend.getState().friend;
}

export function canPropose({ match }: Table, kind: ProposalKind): boolean {
  const friend = currentFriend();
  if (!friend || friend.presence === 'invited' || friend.presence === 'left') return false;
  const {
    terms: { proposal },
    seat,
  } = friend;
  return (
    !(proposal?.kind === kind && proposal.by === seat) && mayPropose(match.state.match, { kind, by: seat })
  );
}

export function propose({ steps }: Table, kind: ProposalKind): void {
  const friend = currentFriend();
  friend?.wish({
    type: 'propose',
    kind,
    asked: friend.terms.asked,
    round: friend.terms.round,
    ply: steps.length,
  });
}
