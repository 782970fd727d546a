import { Emitter, Observable } from '../../observable.ts';
import type { Player } from '../position/types.ts';
import { type Ending, type Scene, type Step, sceneAt } from '../rules/line.ts';
import type { InvitationState, PlayerRequest, ProposalFate } from './invitation.ts';
import {
  isFinished,
  isRedo,
  type Match,
  withEnding,
  withoutEnding,
  withoutUndone,
  withPlayed,
  withStep,
} from './match.ts';

export type BranchCause = 'new-move' | 'play-from-here' | 'taken-back';

export type MatchEvent =
  | { readonly type: 'moved'; readonly step: Step }
  | { readonly type: 'ended' }
  /** An ending has been taken back. `left` is the match that still had it. */
  | { readonly type: 'reopened'; readonly left: Match }
  /** Steps have been dropped for good. `left` is the match that still had them. */
  | { readonly type: 'branched'; readonly left: Match; readonly cause: BranchCause };

/** A game with someone at another device, as either of the two sees it. */
export interface FriendState {
  readonly terms: InvitationState;
  /** The seat of the person at this screen. */
  readonly seat: Player;
  /** Of the other person. `invited` is before they have joined, and after `left` nothing can be played. */
  readonly presence: 'invited' | 'here' | 'away' | 'left';
  /** What a guest knows of why the inviter is not at the table. */
  readonly absence?: 'other-screen' | 'silent' | 'handed-on' | 'put-aside' | 'quit';
  /** What became of this person's last proposal, unless they were told before this page was opened. */
  readonly fate?: ProposalFate | null;
  /** It is on its way. */
  readonly pending: PlayerRequest | null;
}

export interface MatchState {
  readonly match: Match;
  /** The game's own position, whatever is being looked at. */
  readonly scene: Scene;
  readonly isFinished: boolean;
  readonly friend: FriendState | null;
}

function stateOf(match: Match): Omit<MatchState, 'friend'> {
  return { match, scene: sceneAt(match.line, match.played), isFinished: isFinished(match) };
}

/** A match as it is played. It is built from public steps alone. */
export class MatchStore extends Observable<MatchState> {
  readonly events = new Emitter<MatchEvent>();

  constructor(match: Match) {
    super({ ...stateOf(match), friend: null });
  }

  /** Takes the referee's answer for the game's position. */
  addStep(step: Step): void {
    const before = this.state.match;
    this.set(stateOf(withStep(before, step)));
    if (before.played < before.line.steps.length && !isRedo(before, step))
      this.events.emit({ type: 'branched', left: before, cause: 'new-move' });
    this.events.emit({ type: 'moved', step });
  }

  end(ending: Ending): void {
    const before = this.state.match;
    this.set(stateOf(withEnding(before, ending)));
    if (before.played < before.line.steps.length)
      this.events.emit({ type: 'branched', left: before, cause: 'new-move' });
    this.events.emit({ type: 'ended' });
  }

  reopen(): void {
    const left = this.state.match;
    this.set(stateOf(withoutEnding(left)));
    this.events.emit({ type: 'reopened', left });
  }

  /** Undo and redo: the steps after `played` stay until a new move drops them. */
  standAt(played: number): void {
    this.set(stateOf(withPlayed(this.state.match, played)));
  }

  /** Makes `ply` the game's own last move, and drops what followed it. */
  branchAt(ply: number, cause: BranchCause): void {
    const left = this.state.match;
    this.set(stateOf(withoutUndone({ ...left, played: ply })));
    if (ply < left.line.steps.length) this.events.emit({ type: 'branched', left, cause });
  }

  /** Changes what surrounds the game. */
  note(change: Partial<Omit<Match, 'line' | 'played'>>): void {
    this.set({ match: { ...this.state.match, ...change } });
  }
}
