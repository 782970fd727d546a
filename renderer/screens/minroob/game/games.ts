import type { Boot } from '#shared/contracts/bridge.ts';
import type { Parting } from '#shared/contracts/guest.ts';
import { type Session, sessionOf } from '#shared/data/session.ts';
import { type GamePorts, HostedGame } from '#shared/hosting/hosted-game.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import type { GameFile } from '#shared/minroob/files/read-game.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import { type Invitation, invitationOfRematch, isGuestWaiting } from '#shared/minroob/match/invitation.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { seriesOf } from '#shared/minroob/match/match.ts';
import type { Computer } from '#shared/minroob/match/seats.ts';
import { DEFAULT_SETUP, rematchSetup, type Setup } from '#shared/minroob/match/setup.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { Observable } from '#shared/observable.ts';
import { wasOnlyLookedThrough } from '#shared/store/migrations.ts';
import { defer } from '../../../controls/defer.ts';
import { newId, newSecret } from '../../../controls/ids.ts';
import type { Services } from '../../../services/services.ts';
import { WorkerClient } from '../../../table/engine/worker-client.ts';
import type { Table } from '../../../table/state/table.ts';
import { suggestView } from '../../../table/state/table-commands.ts';
import type { CurrentGame } from './current-game.ts';
import type { Dealer } from './dealing.worker.ts';
import { InviteTransport } from './invite-transport.ts';
import { countAfresh, noteOtherCopies, recordResults } from './record.ts';

/** A guest who has seen the end and gone is waited for this long, in case of a rematch. */
const LINGER_MS = 2 * 60_000;

/** The ways in which a game comes to be hosted here: dealt, loaded or resumed. */
export class Games extends Observable<{
  readonly isDealing: boolean;
  /** What to do if the player agrees to leave a friend's game. */
  readonly leave?: () => void;
}> {
  readonly transport: InviteTransport;
  readonly #services: Services;
  readonly #current: CurrentGame;
  readonly #ports: GamePorts;
  readonly #dealer: WorkerClient<Dealer>;
  #stopDealer: (() => void) | undefined;
  #stopLingering: (() => void) | undefined;

  constructor(services: Services, current: CurrentGame) {
    super({ isDealing: false });
    const { bridge, notices } = services;
    this.#services = services;
    this.#current = current;
    this.transport = new InviteTransport(services);
    this.transport.events.on((event) => this.#hosted?.hearGuest(event));
    services.navigation.subscribe(({ screen }) => this.#hosted?.setOnOtherScreen(screen !== 'minroob'));
    this.#dealer = new WorkerClient(
      () => new Worker(new URL('./dealing.worker.ts', import.meta.url), { type: 'module' }),
      notices,
    );
    this.#ports = {
      storage: {
        keep: (session) => void bridge.request('keepGame', session),
        archive: (session) => void bridge.request('archiveGame', session),
      },
      transport: this.transport,
      defer,
      newId,
      onArchived: () => notices.show({ code: 'kept' }),
      onRematch: () => this.#rematch(),
    };
  }

  get #hosted(): HostedGame | null {
    return this.#current.state.game?.hosted ?? null;
  }

  /** Puts a game that is already stored on the table. */
  #restore(session: Session): Table {
    this.cancelDeal();
    const isPutAside = isGuestWaiting(this.#hosted?.invitation);
    this.#hosted?.close();
    const hosted = new HostedGame(session, this.#ports);
    recordResults(this.#services.scores, hosted.match, session.save);
    hosted.match.subscribe(({ isFinished }) =>
      this.#followInvitation(hosted, isFinished ? 'left' : 'handed-on'),
    );
    const table = this.#current.showHosted(hosted);
    this.#followInvitation(hosted, isPutAside ? 'put-aside' : 'left');

    const { match, scene } = hosted.match.state;
    if (wasOnlyLookedThrough(hosted.match.state)) {
      hosted.act({ type: 'rewind', ply: table.steps.length });
      table.view.showPast({ ply: match.played, scene });
    }
    return table;
  }

  /** Goes on at once, or with a friend at the table once the player has agreed. */
  whenTableIsFree(leave: () => void): void {
    const hosted = this.#hosted;
    const isInUse =
      isGuestWaiting(hosted?.invitation) || (hosted?.invitation && !hosted.match.state.isFinished);
    if (!isInUse) return void leave();
    this.set({ leave });
    this.#services.navigation.openDialog('leave-friend');
  }

  resume(session: Session): Table {
    const table = this.#restore(session);
    this.#ports.storage.keep(session);
    void noteOtherCopies(this.#services.bridge, table.match, session.save);
    return table;
  }

  openLoaded(session: Session, kind: GameFile['kind']): void {
    if (kind === 'position') suggestView(this.#services.settings, 'one');
    this.#services.settings.change({ isWelcomeDismissed: true });
    this.resume(session);
  }

  /** With no game stored, the app opens on the original rules, whatever New Game would offer. */
  showAtLaunch({ session, fromFile }: Pick<Boot, 'session' | 'fromFile'>): void {
    if (session && fromFile) this.openLoaded(session, fromFile);
    else if (session) this.#restore(session);
    else
      this.#startDealt(
        dealGame({ ...this.#services.settings.state.setup, ...MODES.original, seed: '' }, newId()),
      );
  }

  startNew(setup: Setup, onStarted?: () => void): void {
    const { settings, bridge } = this.#services;
    this.#deal(setup, (save) => {
      settings.change({ setup, isWelcomeDismissed: true });
      suggestView(settings, 'cube');
      const { match } = this.#startDealt(save, null, setup.seed !== '');
      if (setup.seed !== '') void noteOtherCopies(bridge, match, save);
      onStarted?.();
    });
  }

  /** A Classic game from an open start, against the first level. */
  startLadder(onStarted?: () => void): void {
    const { names, computer } = this.#services.settings.state.setup;
    const seat = computer?.seat ?? 2;
    this.startNew(
      { ...DEFAULT_SETUP, names, first: opponentOf(seat), computer: { seat, level: LEVELS[0] } },
      onStarted,
    );
  }

  /** A game like this one against another level, with the person first. */
  startAgainst({ match }: Table, computer: Computer): void {
    const setup = rematchSetup(match.state.match, this.#services.settings.state.setup);
    this.startNew({ ...setup, computer, first: opponentOf(computer.seat) });
  }

  /** With a new link, which ends any earlier one. A finished game gives way to its rematch. */
  invite(onInvited?: () => void): void {
    const earlier = this.#hosted?.invitation;
    const inviteNow = (): void => {
      this.#current.state.game?.table.view.showPast(null);
      this.#hosted?.invite(newSecret(), earlier);
      onInvited?.();
    };
    if (this.#hosted?.match.state.isFinished) this.#rematch(inviteNow);
    else inviteNow();
  }

  readonly cancelDeal = (): void => {
    this.#stopDealer?.();
    this.set({ isDealing: false });
  };

  /** A guest stays at the table, unless `inviteAnew` is to ask another. */
  #rematch(inviteAnew?: () => void): void {
    const hosted = this.#hosted as HostedGame;
    const { match } = hosted.match.state;
    this.#deal(rematchSetup(match, this.#services.settings.state.setup), (save) => {
      const invitation = inviteAnew ? null : hosted.invitation;
      this.#startDealt(
        { ...save, tally: seriesOf(match), ...(hosted.guestSeat && { guestSeat: hosted.guestSeat }) },
        invitation && invitationOfRematch(invitation),
      );
      inviteAnew?.();
    });
  }

  /** An open start takes a search, so it is dealt off the page. Any other game that comes first cancels it. */
  #deal(setup: Setup, onDealt: (save: Save) => void): void {
    if (setup.start === 'blank') return void onDealt(dealGame(setup, newId()));
    this.cancelDeal();
    this.set({ isDealing: true });
    this.#stopDealer = this.#dealer.ask(
      (dealer) => dealer.deal(setup, newId()),
      (save) => {
        onDealt(save);
        if (save.start.opened.length === 0) this.#services.notices.show({ code: 'startsBlank' });
      },
      this.cancelDeal,
    );
  }

  #startDealt(save: Save, invitation: Invitation | null = null, isSeeded = false): Table {
    const table = this.#restore({ ...sessionOf(newId(), save), ...(invitation && { visit: invitation }) });
    this.#hosted?.publish();
    if (!isSeeded) countAfresh(this.#services.scores, save);
    return table;
  }

  /** The server runs for as long as the game on the table has an invitation. */
  #followInvitation(hosted: HostedGame, why: Parting): void {
    const { invitation, match } = hosted;
    const { friend, isFinished } = match.state;
    if ((invitation?.secret ?? null) !== this.transport.state.secret)
      void this.transport.serve(invitation, why);
    this.#stopLingering?.();
    if (friend && friend.presence !== 'here' && isFinished && !isGuestWaiting(invitation))
      this.#stopLingering = defer(() => hosted.endInvitation(null), LINGER_MS);
  }
}
