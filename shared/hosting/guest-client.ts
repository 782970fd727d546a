import { dequal } from 'dequal/lite';
import type { News, Sync } from '../contracts/guest.ts';
import {
  type GuestData,
  type JoinedInvitation,
  joinedIn,
  NOT_JOINED,
  withJoined,
} from '../data/guest-data.ts';
import { formatSave, type Save, saveOfGame, updatedSave } from '../minroob/files/save.ts';
import { type Action, isPrivate, type MatchClient, withPrivateAction } from '../minroob/match/actions.ts';
import type { InvitationState, PlayerRequest } from '../minroob/match/invitation.ts';
import { freshMatch, isFinished, type Match, withEnding, withoutUndone } from '../minroob/match/match.ts';
import { type FriendState, type MatchEvent, MatchStore } from '../minroob/match/match-store.ts';
import { settled } from '../minroob/match/proposals.ts';
import { isAllowed, proposalBy } from '../minroob/match/rights.ts';
import { seatsAcross } from '../minroob/match/seats.ts';
import { NO_DATED_MARKS } from '../minroob/position/marks.ts';
import { isNumber, opponentOf } from '../minroob/position/types.ts';
import type { PublicStart } from '../minroob/rules/line.ts';
import { Observable } from '../observable.ts';
import type { StoredDocument } from '../store/document.ts';
import { requestFor, sentAt } from './requests.ts';

export type GuestStore = Pick<StoredDocument<GuestData>, 'value' | 'change'>;

type Whereabouts = Pick<FriendState, 'presence' | 'absence'>;

/** One game as a guest has it. */
interface GuestGame extends MatchClient {
  readonly match: MatchStore;
  revealedMines: readonly number[] | null;
}

/** Null until the game has ended, and its mines have been told. To the guest, the friend is the inviter. */
export function saveOfGuest(
  { match: store, revealedMines: mines }: MatchClient,
  currentLayer: number,
): Save | null {
  if (!mines) return null;
  const { match } = store.state;
  const { shape, turn, rules, cells, found } = match.line.start;
  const opened = [...cells.keys()].filter((cell) => isNumber(cells[cell]));
  const unplayed = saveOfGame({ start: { n: shape.layers, turn, mines, opened, found }, rules, moves: [] });
  return updatedSave(unplayed, match, currentLayer);
}

/** The match after the news, and what has happened in it. */
function withNews(before: Match, news: News): { match: Match; events: MatchEvent[] } {
  const { from, ending, names, tally, hasUndone } = news;
  const steps = [...before.line.steps.slice(0, from), ...news.steps];
  const parting = before.line.steps.findIndex(({ cell }, ply) => cell !== steps[ply]?.cell);
  const kept = parting < 0 ? before : withoutUndone({ ...before, played: parting });
  const added = steps.slice(kept.played);
  const moved =
    added.length > 0
      ? { ...kept, line: { ...kept.line, steps: [...kept.line.steps, ...added] }, played: steps.length }
      : kept;
  const hasEnded = ending !== null && !before.line.ending;
  const match = hasEnded ? withEnding(moved, ending) : moved;
  const isHelpUntold = news.help === 'allowed' && before.help === 'used' && !isFinished(match);
  return {
    match: { ...match, names, tally, hasUndone, help: isHelpUntold ? 'used' : news.help },
    events: [
      ...added.map((step) => ({ type: 'moved', step }) as const),
      ...(hasEnded ? [{ type: 'ended' } as const] : []),
    ],
  };
}

/** The guest's end of a friend's game. It builds each game from the news, and repeats a request until that is answered. */
export class GuestClient extends Observable<{ readonly game: MatchClient | null }> {
  readonly #secret: string;
  readonly #data: GuestStore;
  readonly #send: (sync: Sync) => void;
  #game: GuestGame | null = null;
  #invitation: InvitationState | null = null;
  #whereabouts: Whereabouts = { presence: 'here' };
  /** The serial of the last fate that an earlier page has told. */
  #toldFate: number | undefined;
  /** The first news on a connection is believed even if it is older: the inviter's disk may have failed. */
  #isNewlyConnected = true;

  constructor(secret: string, data: GuestStore, send: (sync: Sync) => void) {
    super({ game: null });
    this.#secret = secret;
    this.#data = data;
    this.#send = send;
  }

  /** Only the first is sent, so they arrive in the order in which they were made. */
  get pending(): PlayerRequest[] {
    const { wish, laterWishes } = this.#joined;
    return wish ? [wish, ...laterWishes] : [];
  }

  /** Whether news that was not asked for afresh is older than what is known. */
  isAheadOf({ terms }: News): boolean {
    return !this.#isNewlyConnected && terms.serial < this.#serial;
  }

  get #serial(): number {
    return this.#invitation?.serial ?? -1;
  }

  get #joined(): JoinedInvitation {
    return joinedIn(this.#data.value, this.#secret) ?? NOT_JOINED;
  }

  connected(): void {
    this.#isNewlyConnected = true;
    this.sync();
  }

  setWhereabouts(whereabouts: Whereabouts): void {
    if (dequal(whereabouts, this.#whereabouts)) return;
    this.#whereabouts = whereabouts;
    this.#showFriend();
  }

  /** The link has ended for good, and with it all that the guest has asked. */
  giveUp(): void {
    const [invitation, friend] = [this.#invitation, this.#game?.match.state.friend];
    if (invitation && friend && proposalBy(friend, friend.seat))
      this.#invitation = { ...invitation, proposal: null, ...settled(invitation, 'lapsed', friend.seat) };
    if (this.pending.length > 0) this.#keepPending([]);
    this.#showFriend();
  }

  sync(): void {
    const [invitation, match] = [this.#invitation, this.#game?.match.state.match];
    this.#send({
      serial: this.#isNewlyConnected ? null : (invitation?.serial ?? null),
      round: invitation?.round ?? null,
      ply: match?.played ?? 0,
      helpedIn: invitation && match?.help === 'used' ? invitation.game : null,
      request: this.#joined.wish,
    });
  }

  hear(news: News): void {
    const { terms: invitation, start, from, heard, isOnOtherScreen } = news;
    const isNewer = this.#isNewlyConnected || invitation.serial > this.#serial;
    const fits =
      start !== null ||
      (invitation.round === this.#invitation?.round && from <= Number(this.#game?.match.state.match.played));
    this.setWhereabouts({ presence: 'here', ...(isOnOtherScreen && { absence: 'other-screen' }) });
    const [wish, next, ...later] = this.pending;
    const isAnswered = heard !== null && (!isNewer || fits) && dequal(heard, wish);
    if (isAnswered)
      this.#keepPending(next ? [sentAt(next, Math.max(invitation.serial, this.#serial)), ...later] : []);
    if (isNewer && fits) this.#take(news);
    else if (isAnswered) this.#showFriend();
    if (isAnswered && wish.type === 'move' && !this.#wasPlayed(wish))
      this.#game?.match.apply({ events: [{ type: 'move-dropped' }] });
  }

  #wasPlayed({ ply, cell }: PlayerRequest & { type: 'move' }): boolean {
    const step = this.#game?.match.state.match.line.steps[ply];
    return step?.cell === cell && step.player === this.#invitation?.seat;
  }

  #act(game: GuestGame, action: Action): void {
    const [{ state }, invitation] = [game.match, this.#invitation as InvitationState];
    if (game !== this.#game || !isAllowed(state, invitation.seat, action)) return;
    if (action.type === 'mark') this.#change({ marks: action.marks });
    if (isPrivate(action)) return void game.match.apply({ match: withPrivateAction(state, action) });
    const request = requestFor(action, invitation, state.match.played);
    if (!request) return;
    this.#keepPending([...this.pending, sentAt(request, invitation.serial)]);
    this.#showFriend();
    if (this.pending.length === 1) this.sync();
  }

  #change(change: Partial<JoinedInvitation>): void {
    this.#data.change(withJoined(this.#data.value, this.#secret, change));
  }

  #keepPending([wish, ...laterWishes]: readonly PlayerRequest[]): void {
    this.#change({ wish: wish ?? null, laterWishes });
  }

  get #friend(): FriendState {
    const invitation = this.#invitation as InvitationState;
    const fate = invitation.fates?.[invitation.seat - 1];
    return {
      invitation,
      seat: invitation.seat,
      ...this.#whereabouts,
      pending: this.pending,
      fate: fate && fate.serial > (this.#toldFate ?? 0) ? fate : null,
    };
  }

  #showFriend(): void {
    this.#game?.match.apply({ friend: this.#friend });
  }

  #take(news: News): void {
    const known = this.#game;
    this.#toldFate ??= this.#joined.toldFate;
    const isSameGame =
      known &&
      news.terms.game === this.#invitation?.game &&
      (news.ending || !known.match.state.match.line.ending);
    const game = isSameGame ? known : this.#newGame(news);
    const earlierSteps = isSameGame ? [] : (known?.match.state.match.line.steps.slice(0, news.from) ?? []);
    [this.#game, this.#invitation, this.#isNewlyConnected] = [game, news.terms, false];
    game.revealedMines = news.mines;
    const whole = isSameGame ? news : { ...news, from: 0, steps: [...earlierSteps, ...news.steps] };
    game.match.apply({ ...withNews(game.match.state.match, whole), friend: this.#friend });
    this.#keepEnd(game, news.terms);
    if (game !== known) this.set({ game });
  }

  /** A finished game outlasts the link. */
  #keepEnd(game: GuestGame, { fates, seat }: InvitationState): void {
    const [save, toldFate] = [saveOfGuest(game, 0), fates?.[seat - 1]?.serial ?? 0];
    if (save && formatSave(save) !== this.#data.value.lastGame)
      this.#data.change({ lastGame: formatSave(save) });
    if (toldFate !== this.#joined.toldFate || !this.#joined.joined) this.#change({ toldFate });
  }

  #newGame({ start, terms: { game: number, seat } }: News): GuestGame {
    if (number !== this.#joined.game) this.#change({ game: number, marks: NO_DATED_MARKS });
    const line = { start: start ?? (this.#game?.match.state.match.line.start as PublicStart), steps: [] };
    const fresh = freshMatch(line, seatsAcross(opponentOf(seat)));
    const game: GuestGame = {
      match: new MatchStore({ ...fresh, marks: this.#joined.marks, guestSeat: opponentOf(seat) }),
      revealedMines: null,
      act: (action) => this.#act(game, action),
    };
    return game;
  }
}
