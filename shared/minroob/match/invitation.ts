// What the two ends of an invitation agree on, beside the game itself.

import type { PerPlayer, Player } from '../position/types.ts';
import type { Match } from './match.ts';
import type { Computer } from './seats.ts';

/** What one player can only ask of the other. */
export const PROPOSALS = ['take-back', 'end-early', 'rematch', 'help'] as const;
export type ProposalKind = (typeof PROPOSALS)[number];

export interface Proposal {
  readonly kind: ProposalKind;
  readonly by: Player;
}

/** It was agreed or declined; the game moved on before an answer; or the other player had asked something first. */
export const FATES = ['agreed', 'declined', 'lapsed', 'crossed'] as const;

export interface ProposalFate {
  readonly fate: (typeof FATES)[number];
  /** The invitation's, when it was settled. */
  readonly serial: number;
}

/** The part that both ends know. Its counts let a late or repeated message be told from a new one. */
export interface InvitationState {
  /** The guest's. */
  readonly seat: Player;
  /** Counts the rematches. */
  readonly game: number;
  /** Counts those and the take-backs: within a round, a number of moves names one position. */
  readonly round: number;
  /** Counts every change. */
  readonly serial: number;
  /** Counts the proposals. */
  readonly asked: number;
  readonly proposal: Proposal | null;
  /** What became of each player's last proposal. */
  readonly fates?: PerPlayer<ProposalFate | null>;
}

/** An invitation, as it is stored with its game. */
export interface Invitation extends InvitationState {
  /** In the link. */
  readonly secret: string;
  /** Of the browser that has joined; null until one has. */
  readonly key: string | null;
  /** It takes the seat back if nobody comes. */
  readonly computer: Computer | null;
  /** A hint or the odds were used in this game before the friend was invited. */
  readonly wasHelped?: boolean;
  /** Where the guest's last proposal or withdrawal stands in their order, so that none is taken twice. */
  readonly lastAsk?: number;
  /** Where the guest came in. At any other port their page cannot find the game. */
  readonly port?: number;
  /** The guest has seen how this game ended. */
  readonly isResultTold?: boolean;
}

/** What a player does. Each names the state that it is meant for, so it can be sent any number of times. */
export type PlayerRequest =
  | { readonly type: 'move'; readonly round: number; readonly ply: number; readonly cell: number }
  | { readonly type: 'resign'; readonly game: number }
  | {
      readonly type: 'propose';
      readonly serial?: number;
      readonly asked: number;
      readonly round: number;
      readonly ply: number;
      readonly kind: ProposalKind;
    }
  | { readonly type: 'withdraw'; readonly serial: number }
  | { readonly type: 'answer'; readonly asked: number; readonly isYes: boolean };

/** The position before the player's latest move; -1 if they have made none. */
export function takeBackPly({ line }: Match, player: Player): number {
  return line.steps.findLastIndex((step) => step.player === player);
}

/** The invitation as it goes on into a rematch. */
export function invitationOfRematch(invitation: Invitation): Invitation {
  const { game, round, serial } = invitation;
  return {
    ...invitation,
    proposal: null,
    wasHelped: false,
    isResultTold: false,
    game: game + 1,
    round: round + 1,
    serial: serial + 1,
  };
}

/** Whether a friend has joined, and has yet to see the game's end. */
export function isGuestWaiting(invitation: Invitation | null | undefined): boolean {
  return Boolean(invitation?.key) && !invitation?.isResultTold;
}
