import { Emitter, Observable, type Readable } from '../../observable.ts';
import type { Player } from '../position/types.ts';
import { type Scene, type Step, sceneAt } from '../rules/line.ts';
import type { InvitationState, PlayerRequest, ProposalFate } from './invitation.ts';
import { isFinished, type Match } from './match.ts';

export type MatchEvent =
  | { readonly type: 'moved'; readonly step: Step }
  /** By resigning or by agreement. */
  | { readonly type: 'ended' }
  /** Such an ending has been taken back. */
  | { readonly type: 'reopened' }
  /** Steps have been dropped for good. `left` is the match that still had them, and may be worth keeping. */
  | { readonly type: 'branched'; readonly left: Match; readonly isKept: boolean }
  /** A game against the computer has reached the result that counts. */
  | { readonly type: 'result' }
  /** The players have agreed on another game. */
  | { readonly type: 'rematch' }
  /** The guest's move arrived when the game had moved on. */
  | { readonly type: 'move-dropped' };

/** A game with someone at another device, as either of the two sees it. */
export interface FriendState {
  readonly invitation: InvitationState;
  /** The seat of the person at this screen. */
  readonly seat: Player;
  /** Of the other person. `invited` is before they have joined, and after `left` nothing can be played. */
  readonly presence: 'invited' | 'here' | 'away' | 'left';
  /** What a guest knows of why the inviter is not at the table. */
  readonly absence?: 'other-screen' | 'silent' | 'handed-on' | 'put-aside' | 'quit';
  /** What became of this person's last proposal, unless they were told before this page was opened. */
  readonly fate?: ProposalFate | null;
  /** What a guest has done that is still on its way, in order. */
  readonly pending: readonly PlayerRequest[];
}

export interface MatchState {
  readonly match: Match;
  /** The game's own position, whatever is being looked at. */
  readonly scene: Scene;
  readonly isFinished: boolean;
  readonly friend: FriendState | null;
}

/** A match as screens get it. */
export interface MatchReader extends Readable<MatchState> {
  readonly events: Pick<Emitter<MatchEvent>, 'on'>;
}

/** All that one action, or one piece of news, does. */
export interface MatchChange extends Partial<Pick<MatchState, 'match' | 'friend'>> {
  /** The steps that it drops, if any, are kept as a game of their own. */
  readonly keepsBranch?: boolean;
  readonly events?: readonly MatchEvent[];
}

function positionIn(match: Match): Pick<MatchState, 'scene' | 'isFinished'> {
  return { scene: sceneAt(match.line, match.played), isFinished: isFinished(match) };
}

export function dropsSteps(before: Match, after: Match): boolean {
  return before.line !== after.line && before.line.steps.some((step, ply) => step !== after.line.steps[ply]);
}

/** A match as it is played. It is built from public steps alone, and only its host or a guest's client writes to it. */
export class MatchStore implements MatchReader {
  readonly events = new Emitter<MatchEvent>();
  readonly #current: Observable<MatchState>;

  constructor(match: Match, friend: FriendState | null = null) {
    this.#current = new Observable({ match, ...positionIn(match), friend });
  }

  get state(): MatchState {
    return this.#current.state;
  }

  readonly subscribe: MatchReader['subscribe'] = (listener) => this.#current.subscribe(listener);

  /** All at once, so that nothing between two of its parts is drawn, stored or told. */
  apply({
    match = this.state.match,
    friend = this.state.friend,
    keepsBranch = false,
    events = [],
  }: MatchChange): void {
    const left = this.state.match;
    const hasMoved = match.line !== left.line || match.played !== left.played;
    if (match !== left || friend !== this.state.friend)
      this.#current.set({ match, friend, ...(hasMoved && positionIn(match)) });
    if (dropsSteps(left, match)) this.events.emit({ type: 'branched', left, isKept: keepsBranch });
    for (const event of events) this.events.emit(event);
  }
}
