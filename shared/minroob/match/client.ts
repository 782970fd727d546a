import type { Player } from '../position/types.ts';
import type { Call } from '../rules/referee.ts';
import type { PlayerRequest, ProposalKind } from './invitation.ts';
import type { MatchState, MatchStore } from './match-store.ts';

/** What the people at one screen can do to a match. */
export type Action =
  | { readonly type: 'move'; readonly cell: number; readonly call?: Call }
  | { readonly type: 'resign'; readonly player: Player }
  /** With nobody at another device to ask, it is agreed at once. */
  | { readonly type: 'propose'; readonly kind: ProposalKind }
  | { readonly type: 'answer'; readonly isYes: boolean }
  | { readonly type: 'withdraw' }
  /** Undo or redo, to the position after so many steps. */
  | { readonly type: 'rewind'; readonly ply: number }
  /** Undo of a resignation or an early end. */
  | { readonly type: 'reopen' }
  | { readonly type: 'play-from'; readonly ply: number };

/** A match as one screen has it. The screen cannot tell whether the host is in this page or on another device. */
export interface MatchClient {
  readonly match: MatchStore;
  /** Null until the game has ended. */
  readonly revealedMines: readonly number[] | null;
  /** Does nothing that `rightsOf` does not allow. */
  act(action: Action): void;
}

/** An action as it goes between two devices; null if it has no place there. */
export function requestFor(action: Action, { match, friend }: MatchState): PlayerRequest | null {
  if (!friend) return null;
  const { game, round, asked, serial } = friend.terms;
  const ply = match.played;
  if (action.type === 'move') return { type: 'move', round, ply, cell: action.cell };
  if (action.type === 'resign') return { type: 'resign', game };
  if (action.type === 'propose') return { type: 'propose', kind: action.kind, serial, asked, round, ply };
  if (action.type === 'withdraw') return { type: 'withdraw', serial };
  return action.type === 'answer' ? { type: 'answer', asked, isYes: action.isYes } : null;
}
