// Who may do what. The host checks every action here, and commands and buttons ask the same.

import { PLAYERS, type Player } from '../position/types.ts';
import type { Scene } from '../rules/line.ts';
import { uncatchable } from '../rules/rules.ts';
import type { Action } from './actions.ts';
import { type Proposal, type ProposalKind, takeBackPly } from './invitation.ts';
import { standsAtEnding } from './match.ts';
import type { FriendState, MatchState } from './match-store.ts';

/** What one seat may do. */
export interface Rights {
  readonly move: boolean;
  /** Undo, redo and play on from an earlier position, without asking anyone. */
  readonly rewind: boolean;
  readonly reopen: boolean;
  readonly resign: boolean;
  readonly propose: Readonly<Record<ProposalKind, boolean>>;
  readonly answer: boolean;
  readonly withdraw: boolean;
  readonly odds: boolean;
  readonly hint: boolean;
  readonly mark: boolean;
  readonly review: boolean;
  readonly save: boolean;
  /** Invite, and end an invitation. */
  readonly invite: boolean;
  /** Come and go, as a guest does. */
  readonly connect: boolean;
}

/** The seat that this screen acts for. Of two people at it, that is the one to move. */
export function seatHere({ match: { seats }, scene }: MatchState, shown: Scene = scene): Player {
  return [shown.turn, ...PLAYERS].find((player) => seats[player - 1].kind === 'person') as Player;
}

export function isGuestsPage({ seat, invitation }: FriendState): boolean {
  return seat === invitation.seat;
}

/** What a seat has asked, even if that is still on its way. */
export function proposalBy(friend: FriendState, by: Player): Proposal | null {
  const { proposal } = friend.invitation;
  const last = friend.pending.findLast(
    ({ type }) => by === friend.seat && (type === 'propose' || type === 'withdraw'),
  );
  if (last) return last.type === 'propose' ? { kind: last.kind, by } : null;
  return proposal?.by === by ? proposal : null;
}

/** Whether something is on its way that will change the position. */
export function awaitsChange({ pending, invitation }: FriendState): boolean {
  return pending.some((request) =>
    request.type === 'answer'
      ? request.isYes && invitation.proposal?.kind !== 'help'
      : request.type === 'move' || request.type === 'resign',
  );
}

/** `shown` is the position on the board, where that is an earlier one than the game's own. */
export function rightsOf(state: MatchState, seat: Player, shown: Scene = state.scene): Rights {
  const { match, friend, isFinished } = state;
  const { kind } = match.seats[seat - 1];
  const isAlone = match.seats.some((each) => each.kind === 'nobody');
  const [isHere, isHuman] = [kind === 'person', kind === 'person' || kind === 'guest'];
  const isLive = shown === state.scene && shown.outcome === null && friend?.presence !== 'left';
  const isTurn = shown.outcome === null && shown.turn === seat;
  const isReachable = friend?.presence === 'here' || friend?.presence === 'away';
  const isWaiting = friend !== null && awaitsChange(friend);
  const hasSent = (type: string): boolean =>
    friend?.pending.some((request) => request.type === type) ?? false;
  const ownProposal = friend && proposalBy(friend, seat);
  // A finished game can be studied whatever was agreed for it.
  const hasHelp = isHuman && (match.help !== 'off' || isFinished);
  const rewind = isHere && !friend && !isAlone;
  const isHosting = !isAlone && !(friend && isGuestsPage(friend));

  function mayPropose(proposed: ProposalKind): boolean {
    if (friend ? !isReachable || isWaiting || ownProposal : !rewind) return false;
    if (proposed === 'rematch') return isFinished;
    if (proposed === 'end-early') return (friend ? !isFinished : isLive) && uncatchable(state.scene) !== null;
    if (!friend || isFinished) return false;
    return proposed === 'help' ? match.help === 'off' : takeBackPly(match, seat) >= 0;
  }

  const asker = friend?.invitation.proposal?.by;
  return {
    move: isLive && isTurn && !isWaiting,
    rewind,
    reopen: rewind && standsAtEnding(match),
    resign: isLive && isHuman && !isAlone && !hasSent('resign'),
    propose: {
      'take-back': mayPropose('take-back'),
      'end-early': mayPropose('end-early'),
      rematch: mayPropose('rematch'),
      help: mayPropose('help'),
    },
    answer: isReachable && asker !== undefined && asker !== seat && !hasSent('answer'),
    withdraw: isReachable && ownProposal !== null,
    // In a puzzle the odds would give answers away.
    odds: hasHelp && !isAlone,
    hint: hasHelp && isTurn,
    mark: isHere,
    review: isHere && isFinished && match.line.steps.length > 0,
    // A save holds the mines.
    save: isHere && (!friend || isFinished),
    invite: isHere && isHosting,
    connect: kind === 'guest' && isHosting,
  };
}

const RIGHT_TO = {
  move: 'move',
  resign: 'resign',
  answer: 'answer',
  withdraw: 'withdraw',
  rewind: 'rewind',
  reopen: 'reopen',
  'play-from': 'rewind',
  'recall-copy': 'rewind',
  mark: 'mark',
  review: 'review',
  'use-help': 'odds',
  invite: 'invite',
  'end-invitation': 'invite',
  join: 'connect',
  connection: 'connect',
} as const satisfies Record<Exclude<Action['type'], 'propose'>, keyof Rights>;

export function isAllowed(state: MatchState, seat: Player, action: Action): boolean {
  const rights = rightsOf(state, seat);
  return action.type === 'propose' ? rights.propose[action.kind] : rights[RIGHT_TO[action.type]];
}

/** Whether a screen may say "Your turn". A guest who is cut off may move, but cannot know that the seat is still theirs. */
export function isSureOfTurn(state: MatchState): boolean {
  const { friend } = state;
  return (
    rightsOf(state, seatHere(state)).move && !(friend && isGuestsPage(friend) && friend.presence !== 'here')
  );
}
