import type { DatedMarks } from '../position/marks.ts';
import type { Player } from '../position/types.ts';
import type { Call } from '../rules/referee.ts';
import type { Invitation, ProposalKind } from './invitation.ts';
import type { Match } from './match.ts';
import type { MatchReader, MatchState } from './match-store.ts';
import type { Computer } from './seats.ts';
import type { Verdicts } from './verdict.ts';

/** These change nothing that the other player waits for, so a guest's page does them by itself. */
export type PrivateAction =
  | { readonly type: 'mark'; readonly marks: DatedMarks }
  | { readonly type: 'review'; readonly verdicts: Verdicts }
  | { readonly type: 'use-help' };

/** All that can be done to a match. */
export type Action =
  | PrivateAction
  | { readonly type: 'move'; readonly cell: number; readonly call?: Call }
  | { readonly type: 'resign' }
  /** With nobody at another device to ask, it is agreed at once. */
  | { readonly type: 'propose'; readonly kind: ProposalKind }
  | { readonly type: 'answer'; readonly isYes: boolean }
  | { readonly type: 'withdraw' }
  /** Undo or redo, to the position after so many steps. */
  | { readonly type: 'rewind'; readonly ply: number }
  /** Undo of a resignation or an early end. */
  | { readonly type: 'reopen' }
  | { readonly type: 'play-from'; readonly ply: number }
  /** What another copy of this game on the same device gives away. */
  | { readonly type: 'recall-copy'; readonly hasShownMore: boolean; readonly guestSeat: Player | undefined }
  /** With a new secret, which ends any earlier invitation. */
  | { readonly type: 'invite'; readonly secret: string }
  /** The guest's seat goes to the computer, or for null to someone at this screen. */
  | { readonly type: 'end-invitation'; readonly computer: Computer | null }
  | { readonly type: 'join'; readonly key: string; readonly name: string; readonly port: number }
  /** What the link to the guest has learned. */
  | {
      readonly type: 'connection';
      readonly presence?: 'here' | 'away';
      readonly invitation?: Partial<
        Pick<Invitation, 'serial' | 'port' | 'lastAsk' | 'isResultTold' | 'fates'>
      >;
    };

/** A match as one screen has it. The screen cannot tell whether the host is in this page or on another device. */
export interface MatchClient {
  readonly match: MatchReader;
  /** Null until the game has ended. */
  readonly revealedMines: readonly number[] | null;
  /** For the person at this screen. What comes of it is heard from `match`, at once or later. */
  act(action: Action): void;
}

export function isPrivate(action: Action): action is PrivateAction {
  return action.type === 'mark' || action.type === 'review' || action.type === 'use-help';
}

export function withPrivateAction({ match, isFinished }: MatchState, action: PrivateAction): Match {
  if (action.type === 'mark') return { ...match, marks: action.marks };
  if (action.type === 'review') return { ...match, verdicts: action.verdicts };
  // Studying a finished game changes nothing about how it was played.
  return match.help === 'allowed' && !isFinished ? { ...match, help: 'used' } : match;
}
