// Who may do what. Commands, buttons and the host all ask here.

import { PLAYERS, type Player } from '../position/types.ts';
import type { Scene } from '../rules/line.ts';
import { uncatchable } from '../rules/rules.ts';
import type { Action } from './client.ts';
import { type Proposal, type ProposalKind, sureWinnerOf, takeBackPly } from './invitation.ts';
import { isFinished, type Match, standsAtEnding } from './match.ts';
import type { FriendState, MatchState } from './match-store.ts';

/** What the people at this screen may do. */
export interface Rights {
  readonly move: boolean;
  /** Undo, redo and play on from an earlier position, without asking anyone. */
  readonly rewind: boolean;
  /** The player who would give up by resigning; null if nobody can. */
  readonly resign: Player | null;
  readonly propose: Readonly<Record<ProposalKind, boolean>>;
  readonly odds: boolean;
  readonly hint: boolean;
  readonly review: boolean;
  readonly save: boolean;
}

/** Whether the match gives a player at either end any ground for asking. */
export function mayPropose(match: Match, { kind, by }: Proposal): boolean {
  if (isFinished(match)) return kind === 'rematch';
  if (kind === 'take-back') return takeBackPly(match, by) >= 0;
  return kind === 'help' ? match.help === 'off' : kind === 'end-early' && sureWinnerOf(match) !== null;
}

/** What the person at this screen has asked, even if it is still on its way. */
export function ownProposal({ terms: { proposal }, seat, pending }: FriendState): Proposal | null {
  if (pending?.type === 'propose') return { kind: pending.kind, by: seat };
  return proposal?.by === seat && pending?.type !== 'withdraw' ? proposal : null;
}

/** `shown` is the position on the board, where that is an earlier one than the game's own. */
export function rightsOf(state: MatchState, shown: Scene = state.scene): Rights {
  const { match, friend } = state;
  const { seats, help, line } = match;
  const isLive = shown === state.scene && shown.outcome === null && friend?.presence !== 'left';
  const isOurTurn = shown.outcome === null && seats[shown.turn - 1].kind === 'person';
  const isAlone = seats.some(({ kind }) => kind === 'nobody');
  // A finished game can be studied whatever was agreed for it.
  const hasHelp = help !== 'off' || state.isFinished;
  const here = PLAYERS.find((player) => seats[player - 1].kind === 'person') ?? null;
  const resign = !isLive || isAlone ? null : isOurTurn ? shown.turn : here;

  function mayAsk(kind: ProposalKind): boolean {
    if (!friend && kind === 'rematch') return !isAlone && (state.isFinished || shown.outcome !== null);
    if (!friend) return kind === 'end-early' && resign !== null && uncatchable(shown) !== null;
    const { seat, presence } = friend;
    const isAsked = ownProposal(friend)?.kind === kind;
    return (presence === 'here' || presence === 'away') && !isAsked && mayPropose(match, { kind, by: seat });
  }

  return {
    move: isLive && isOurTurn,
    rewind: !friend && !isAlone,
    resign,
    propose: {
      'take-back': mayAsk('take-back'),
      'end-early': mayAsk('end-early'),
      rematch: mayAsk('rematch'),
      help: mayAsk('help'),
    },
    // In a puzzle the odds would give answers away.
    odds: hasHelp && !isAlone,
    hint: hasHelp && isOurTurn,
    review: state.isFinished && line.steps.length > 0,
    // A save holds the mines.
    save: !friend || state.isFinished,
  };
}

export function isAllowed(state: MatchState, action: Action): boolean {
  const rights = rightsOf(state);
  if (action.type === 'move') return rights.move;
  if (action.type === 'resign')
    return rights.resign !== null && state.match.seats[action.player - 1].kind === 'person';
  if (action.type === 'reopen') return rights.rewind && standsAtEnding(state.match);
  if (action.type === 'propose') return rights.propose[action.kind];
  if (action.type === 'withdraw') return state.friend !== null && ownProposal(state.friend) !== null;
  return action.type === 'answer' ? Boolean(state.friend?.terms.proposal) : rights.rewind;
}
