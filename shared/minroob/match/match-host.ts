import { opponentOf, type Player } from '../position/types.ts';
import type { Call, Referee } from '../rules/referee.ts';
import { type Action, isPrivate, type MatchClient, withPrivateAction } from './actions.ts';
import type { Invitation } from './invitation.ts';
import {
  isFinished,
  type Match,
  withEnding,
  withoutEnding,
  withoutUndone,
  withPlayed,
  withStep,
} from './match.ts';
import { dropsSteps, type MatchChange, type MatchReader, MatchStore } from './match-store.ts';
import { answered, type HostChange, lapsedBy, proposed } from './proposals.ts';
import { isAllowed, seatHere } from './rights.ts';
import { invited, inviterState, uninvited, withName } from './seating.ts';
import { computerOf, seatsAcross } from './seats.ts';

/** A new move after Undo drops this many undone moves without keeping them. */
const MOVES_NOT_WORTH_KEEPING = 2;

/** The one authority over a game, a puzzle or the lesson. It holds the referee, and has no screen. */
export class MatchHost {
  readonly #store: MatchStore;
  readonly #referee: Referee;

  constructor(match: Match, referee: Referee, invitation?: Invitation) {
    this.#referee = referee;
    this.#store = invitation
      ? new MatchStore(
          {
            ...match,
            seats: seatsAcross(invitation.seat),
            ...(invitation.key && { guestSeat: invitation.seat }),
          },
          inviterState(invitation, false),
        )
      : new MatchStore(match);
  }

  get match(): MatchReader {
    return this.#store;
  }

  get invitation(): Invitation | null {
    return (this.match.state.friend?.invitation as Invitation | undefined) ?? null;
  }

  /** Null until the game has ended. */
  get revealedMines(): readonly number[] | null {
    return this.match.state.isFinished ? this.#referee.revealMines() : null;
  }

  /** The only way to change the match. Returns whether the action was taken. */
  act(seat: Player, action: Action): boolean {
    const change = isAllowed(this.match.state, seat, action) ? this.#changeBy(seat, action) : null;
    if (change) this.#store.apply(this.#withNews(this.#withResult(this.#withBranch(change))));
    return change !== null;
  }

  #changeBy(seat: Player, action: Action): HostChange | null {
    const [{ state }, { invitation }] = [this.match, this];
    const { match, friend } = state;
    if (isPrivate(action)) return { match: withPrivateAction(state, action) };
    switch (action.type) {
      case 'move':
        return this.#moved(seat, action.cell, action.call);
      case 'resign':
        return {
          match: withEnding(match, { reason: 'resigned', winner: opponentOf(seat) }),
          events: [{ type: 'ended' }],
        };
      case 'propose':
        return proposed(state, invitation, { kind: action.kind, by: seat });
      case 'answer':
        return answered(state, invitation as Invitation, action.isYes);
      case 'withdraw':
        return { invitation: { proposal: null } };
      case 'rewind':
        return { match: withPlayed(match, action.ply) };
      case 'reopen':
        return { match: withoutEnding(match), events: [{ type: 'reopened' }] };
      case 'play-from':
        return { match: withoutUndone({ ...match, played: action.ply }), keepsBranch: true };
      case 'recall-copy': {
        const hasUndone = match.hasUndone || (action.hasShownMore && !state.isFinished);
        return {
          match: { ...match, hasUndone, guestSeat: match.guestSeat && (action.guestSeat ?? match.guestSeat) },
        };
      }
      case 'invite':
        return invited(match, action.secret, invitation);
      case 'end-invitation':
        return invitation && uninvited(match, invitation, action.computer);
      case 'join': {
        const { key, name, port } = action;
        const joined = { ...(invitation as Invitation), key, port };
        return {
          match: { ...withName(match, seat, name.trim()), guestSeat: seat },
          friend: inviterState(joined, true),
          invitation: {},
        };
      }
      case 'connection':
        return {
          friend: inviterState(
            { ...(invitation as Invitation), ...action.invitation },
            (action.presence ?? friend?.presence) === 'here',
          ),
        };
    }
  }

  /** The referee refuses a cell that is open, or is none. */
  #moved(player: Player, cell: number, call?: Call): HostChange | null {
    const { match } = this.match.state;
    this.#referee.standAt(match.line.steps.slice(0, match.played));
    const step = this.#referee.answer({ player, cell, ply: match.played, call });
    return step && { match: withStep(match, step), events: [{ type: 'moved', step }] };
  }

  /** Decides whether the steps that a change drops are kept, and notes where the two games part. */
  #withBranch(change: HostChange): HostChange {
    const [left, { match }] = [this.match.state.match, change];
    if (!match || !dropsSteps(left, match)) return change;
    const keepsBranch =
      change.keepsBranch ??
      (isFinished(left) || left.line.steps.length - left.played > MOVES_NOT_WORTH_KEEPING);
    return keepsBranch
      ? { ...change, keepsBranch, match: { ...match, branchedAt: Math.min(left.played, match.played) } }
      : change;
  }

  /** Against the computer the first ending counts, and it stays whatever is undone afterwards. */
  #withResult(change: HostChange): HostChange {
    const { match, events = [] } = change;
    const isPlayed = events.some(({ type }) => type === 'moved' || type === 'ended');
    if (!match || !isPlayed || match.isRecorded || !computerOf(match.seats)) return change;
    if (match.played < match.line.steps.length || !isFinished(match)) return change;
    return {
      ...change,
      match: { ...match, isRecorded: true },
      events: match.firstOutcome === null ? [...events, { type: 'result' }] : events,
    };
  }

  /** What a guest must hear of gets the next serial. Marks and the review are private. */
  #withNews(change: HostChange): MatchChange {
    const before = this.match.state;
    const { match = before.match, friend = before.friend } = change;
    const hasMoved = match.line !== before.match.line && before.friend !== null;
    const isNews = change.invitation || hasMoved || match.help !== before.match.help;
    if (!friend || !isNews) return change;
    const changed = { ...(friend.invitation as Invitation), ...change.invitation };
    const invitation = { ...changed, ...(hasMoved && lapsedBy(match, changed)), serial: changed.serial + 1 };
    return { ...change, friend: inviterState(invitation, friend.presence === 'here') };
  }
}

/** For the people at the host's own screen. */
export function localClient(host: MatchHost): MatchClient {
  return {
    match: host.match,
    get revealedMines(): readonly number[] | null {
      return host.revealedMines;
    },
    act: (action) => void host.act(seatHere(host.match.state), action),
  };
}
