import { dequal } from 'dequal/lite';
import type { News, Sync } from '../contracts/guest.ts';
import type { GuestData } from '../data/guest-data.ts';
import { formatSave, type Save, saveAround, savedAgain } from '../minroob/files/save.ts';
import { type Action, type MatchClient, requestFor } from '../minroob/match/client.ts';
import type { InvitationState, PlayerRequest } from '../minroob/match/invitation.ts';
import { freshMatch } from '../minroob/match/match.ts';
import { type FriendState, MatchStore } from '../minroob/match/match-store.ts';
import { isAllowed } from '../minroob/match/rights.ts';
import { seatsAcross } from '../minroob/match/seats.ts';
import { NO_DATED_MARKS } from '../minroob/position/marks.ts';
import { isNumber, opponentOf } from '../minroob/position/types.ts';
import type { PublicStart, Step } from '../minroob/rules/line.ts';
import { Observable } from '../observable.ts';
import type { StoredDocument } from '../store/document.ts';

type GuestStore = Pick<StoredDocument<GuestData>, 'value' | 'change'>;

type Whereabouts = Pick<FriendState, 'presence' | 'absence'>;

/** One game as a guest has it. */
export interface GuestGame extends MatchClient {
  revealedMines: readonly number[] | null;
}

/** Null until the game has ended, and its mines have been told. */
export function saveOfGuest(
  { match: store, revealedMines: mines }: MatchClient,
  currentLayer: number,
): Save | null {
  if (!mines) return null;
  const { match } = store.state;
  const { shape, turn, rules, cells, found } = match.line.start;
  const opened = [...cells.keys()].filter((cell) => isNumber(cells[cell]));
  const unplayed = saveAround({ start: { n: shape.layers, turn, mines, opened, found }, rules, moves: [] });
  const { friend } = store.state;
  return {
    ...savedAgain(unplayed, match, currentLayer),
    ...(friend && { guestSeat: opponentOf(friend.seat) }),
  };
}

function isSameRequest(one: PlayerRequest, other: PlayerRequest | null): boolean {
  return Object.entries(one).every(([field, value]) => other?.[field as keyof PlayerRequest] === value);
}

/** The guest's end of a friend's game. It builds each game from the news, and repeats a request until that is answered. */
export class GuestClient extends Observable<{ readonly game: GuestGame | null }> {
  readonly #data: GuestStore;
  readonly #send: (sync: Sync) => void;
  #terms: InvitationState | null = null;
  #whereabouts: Whereabouts = { presence: 'here' };
  /** The serial of the last fate that an earlier page has told. */
  #toldFate: number | undefined;
  /** The first news on a connection is believed even if it is older: the inviter's disk may have failed. */
  #isNewlyConnected = true;

  constructor(data: GuestStore, send: (sync: Sync) => void) {
    super({ game: null });
    this.#data = data;
    this.#send = send;
  }

  get pending(): PlayerRequest | null {
    return this.#data.value.wish;
  }

  /** Of the last news. */
  get serial(): number {
    return this.#terms?.serial ?? -1;
  }

  get #steps(): readonly Step[] {
    return this.state.game?.match.state.match.line.steps ?? [];
  }

  connected(): void {
    this.#isNewlyConnected = true;
    this.sync();
  }

  setWhereabouts(whereabouts: Whereabouts): void {
    if (dequal(whereabouts, this.#whereabouts)) return;
    this.#whereabouts = whereabouts;
    this.#showFriend(this.state.game);
  }

  sync(): void {
    const terms = this.#terms;
    const helpedIn = terms && this.state.game?.match.state.match.help === 'used' ? terms.game : null;
    this.#send({
      serial: this.#isNewlyConnected ? null : (terms?.serial ?? null),
      round: terms?.round ?? null,
      ply: this.#steps.length,
      helpedIn,
      request: this.pending,
    });
  }

  hear(news: News): void {
    const { terms, start, from, heard } = news;
    const isNewer = this.#isNewlyConnected || terms.serial > (this.#terms?.serial ?? -1);
    const fits = start !== null || (terms.round === this.#terms?.round && from <= this.#steps.length);
    this.setWhereabouts(
      news.isOnOtherScreen ? { presence: 'here', absence: 'other-screen' } : { presence: 'here' },
    );
    if (isNewer && fits) this.#take(news);
    if (heard && (!isNewer || fits) && isSameRequest(heard, this.pending)) this.#setPending(null);
  }

  /** A move that is on its way cannot be called back, so only giving up takes its place. */
  #act(match: MatchStore, action: Action): void {
    const request = isAllowed(match.state, action) && requestFor(action, match.state);
    const waiting = this.pending?.type;
    if (!request || waiting === 'resign' || (waiting === 'move' && request.type !== 'resign')) return;
    // Two proposals from one state of the game could not be told apart.
    if (request.type === 'propose' && (waiting === 'propose' || waiting === 'withdraw')) return;
    this.#setPending(request);
    this.sync();
  }

  #setPending(request: PlayerRequest | null): void {
    this.#data.change({ wish: request });
    this.#showFriend(this.state.game);
  }

  #showFriend(game: GuestGame | null): void {
    const terms = this.#terms;
    const fate = terms?.fates?.[terms.seat - 1];
    if (terms)
      game?.match.set({
        friend: {
          terms,
          seat: terms.seat,
          ...this.#whereabouts,
          pending: this.pending,
          fate: fate && fate.serial > (this.#toldFate ?? 0) ? fate : null,
        },
      });
  }

  #take(news: News): void {
    const { terms, from, ending, names, tally, hasUndone } = news;
    const known = this.state.game;
    this.#toldFate ??= this.#data.value.toldFate;
    const isSameGame =
      known && terms.game === this.#terms?.game && (ending || !known.match.state.match.line.ending);
    const game = isSameGame ? known : this.#newGame(news);
    const { match } = game;
    const steps = [...this.#steps.slice(0, from), ...news.steps];
    [this.#terms, game.revealedMines, this.#isNewlyConnected] = [terms, news.mines, false];

    const parting = match.state.match.line.steps.findIndex(({ cell }, ply) => cell !== steps[ply]?.cell);
    if (parting >= 0) match.branchAt(parting, 'taken-back');
    for (const step of steps.slice(match.state.match.played)) match.addStep(step);
    if (ending && !match.state.match.line.ending) match.end(ending);
    const isHelpUntold =
      news.help === 'allowed' && match.state.match.help === 'used' && !match.state.isFinished;
    match.note({ names, tally, help: isHelpUntold ? 'used' : news.help, hasUndone });
    this.#showFriend(game);
    this.#keep(game);
    if (game !== known) this.set({ game });
  }

  /** A finished game outlasts the link. */
  #keep(game: GuestGame): void {
    const { fates, seat } = this.#terms as InvitationState;
    const [save, toldFate] = [saveOfGuest(game, 0), fates?.[seat - 1]?.serial ?? 0];
    const lastGame = save ? formatSave(save) : this.#data.value.lastGame;
    if (lastGame !== this.#data.value.lastGame || toldFate !== this.#data.value.toldFate)
      this.#data.change({ lastGame, toldFate });
  }

  #newGame({ start, terms: { game, seat } }: News): GuestGame {
    if (game !== this.#data.value.game) this.#data.change({ game, marks: NO_DATED_MARKS, wish: null });
    const line = {
      start: start ?? (this.state.game?.match.state.match.line.start as PublicStart),
      steps: [],
    };
    const match = new MatchStore({
      ...freshMatch(line, seatsAcross(opponentOf(seat))),
      marks: this.#data.value.marks,
    });
    match.subscribe(
      ({ match: { marks } }, before) => marks !== before.match.marks && this.#data.change({ marks }),
    );
    return { match, revealedMines: null, act: (action) => this.#act(match, action) };
  }
}
