import type { GuestEvent } from '../contracts/bridge.ts';
import type { Parting } from '../contracts/guest.ts';
import { type Session, sessionOf } from '../data/session.ts';
import type { Save } from '../minroob/files/save.ts';
import { type Invitation, invitationOfRematch, isGuestWaiting } from '../minroob/match/invitation.ts';
import { seriesOf } from '../minroob/match/match.ts';
import { computerOf } from '../minroob/match/seats.ts';
import { rematchSetup, type Setup } from '../minroob/match/setup.ts';
import type { Mode } from '../minroob/rules/modes.ts';
import { Observable } from '../observable.ts';
import { type GamePorts, HostedGame } from './hosted-game.ts';

/** A guest who has seen the end and gone is waited for this long, in case of a rematch. */
export const REMATCH_WAIT_MS = 2 * 60_000;

/** The server by which a guest comes. */
export interface GuestServer {
  /** Listens for this invitation's guest. The guest of any other is told why theirs is over. */
  serve(invitation: Invitation | null, why: Parting): void;
  /** A link has been made, for the player to pass on. */
  showLink(): void;
  newSecret(): string;
}

export interface HostingPorts extends GamePorts {
  /** Null where this page cannot listen. */
  readonly server: GuestServer | null;
  /** It may take a while. Any other game that comes first cancels it. */
  deal(setup: Setup, onDealt: (save: Save) => void): void;
  /** What New Game would offer. */
  chosenMode(): Mode;
}

/** The games that are hosted here, one after another. The server runs for as long as the present one has an invitation. */
export class HostedGames extends Observable<{ readonly game: HostedGame | null }> {
  readonly #ports: HostingPorts;
  #servedSecret: string | null = null;
  #guestCame: GuestEvent | null = null;
  #stopWaiting: (() => void) | undefined;

  constructor(ports: HostingPorts) {
    super({ game: null });
    this.#ports = ports;
  }

  /** Whether another game would take the table from a friend. */
  get isFriendWaiting(): boolean {
    const { game } = this.state;
    return Boolean(game?.invitation && (isGuestWaiting(game.invitation) || !game.match.state.isFinished));
  }

  open(session: Session, isStored = false): HostedGame {
    const earlier = this.state.game;
    const left = earlier?.invitation?.secret === session.visit?.secret ? null : earlier?.invitation;
    const isPutAside = isGuestWaiting(left);
    earlier?.close();
    if (left?.key && left.proposal && left.proposal.by !== left.seat && !isPutAside)
      this.#ports.notify({ code: 'lapsed' });
    const game = new HostedGame(session, this.#ports);
    game.match.subscribe(({ isFinished }) => this.#follow(game, isFinished ? 'left' : 'handed-on'));
    game.match.events.on(({ type }) => type === 'rematch' && this.#rematch(game, false));
    // First, so that the library holds a game before its guest is told that it is put aside.
    if (!isStored) game.publish();
    this.#follow(game, isPutAside ? 'put-aside' : 'left');
    if (this.#guestCame) game.hearGuest(this.#guestCame);
    this.set({ game });
    return game;
  }

  start(save: Save, invitation?: Invitation | null): HostedGame {
    return this.open({ ...sessionOf(this.#ports.newId(), save), ...(invitation && { visit: invitation }) });
  }

  /** With a new link, which ends any earlier one. A finished game gives way to its rematch. */
  invite(): void {
    const [{ game }, { server }] = [this.state, this.#ports];
    if (!game || !server) return;
    if (game.match.state.isFinished) return void this.#rematch(game, true);
    game.act({ type: 'invite', secret: server.newSecret() });
    game.flush();
    server.showLink();
  }

  hearGuest(event: GuestEvent): void {
    if (event.type !== 'guest-said') this.#guestCame = event.type === 'guest-came' ? event : null;
    this.state.game?.hearGuest(event);
  }

  /** A guest stays at the table. A friend whose link has ended is invited again. */
  #rematch(game: HostedGame, invitesAnew: boolean): void {
    const { match } = game.match.state;
    const guestSeat = computerOf(match.seats) || !this.#ports.server ? null : match.guestSeat;
    this.#ports.deal(rematchSetup(match, this.#ports.chosenMode()), (save) => {
      const invitation = invitesAnew ? null : game.invitation;
      this.start(
        { ...save, tally: seriesOf(match), ...(guestSeat && { guestSeat }) },
        invitation && invitationOfRematch(invitation),
      );
      if (invitesAnew || (guestSeat && !invitation)) this.invite();
    });
  }

  #follow(game: HostedGame, why: Parting): void {
    const { invitation } = game;
    const { friend, isFinished } = game.match.state;
    if ((invitation?.secret ?? null) !== this.#servedSecret) {
      [this.#servedSecret, this.#guestCame] = [invitation?.secret ?? null, null];
      this.#ports.server?.serve(invitation, why);
    }
    this.#stopWaiting?.();
    // A request keeps the link open, so that it gets its answer.
    if (
      invitation &&
      friend?.presence !== 'here' &&
      isFinished &&
      !isGuestWaiting(invitation) &&
      !invitation.proposal
    )
      this.#stopWaiting = this.#ports.defer(
        () => game.act({ type: 'end-invitation', computer: null }),
        REMATCH_WAIT_MS,
      );
  }
}
