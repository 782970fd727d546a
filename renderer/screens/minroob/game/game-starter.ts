import { proxy } from 'comlink';
import type { Boot } from '#shared/contracts/bridge.ts';
import { isCounted } from '#shared/data/scores.ts';
import type { Session } from '#shared/data/session.ts';
import type { HostedGame } from '#shared/hosting/hosted-game.ts';
import { HostedGames } from '#shared/hosting/hosted-games.ts';
import { gameKeyOf, recallOf } from '#shared/hosting/results.ts';
import { dealBlankGame } from '#shared/minroob/dealing/blank-start.ts';
import type { GameFile } from '#shared/minroob/files/read-game.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import type { Computer } from '#shared/minroob/match/seats.ts';
import { DEFAULT_SETUP, rematchSetup, type Setup } from '#shared/minroob/match/setup.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { Observable } from '#shared/observable.ts';
import { wasOnlyLookedThrough } from '#shared/store/migrations.ts';
import { defer } from '../../../controls/defer.ts';
import { newId } from '../../../controls/ids.ts';
import type { Services } from '../../../services/services.ts';
import { newEngineClient, WorkerClient } from '../../../table/engine/worker-client.ts';
import type { Table } from '../../../table/state/table.ts';
import { suggestView } from '../../../table/state/table-commands.ts';
import type { CurrentGame, ShownGame } from './current-game.ts';
import type { Dealer } from './dealing.worker.ts';
import { InviteTransport } from './invite-transport.ts';

const SLOW_DEAL_MS = 500;

/** The ways in which a player gets a game: dealt, loaded or resumed. It hands the hosted games what they need of this page. */
export class GameStarter extends Observable<{
  readonly isDealing: boolean;
  /** Once a deal has taken a while: how far it is, and how to do without it. */
  readonly slowDeal?: { readonly share: number; readonly startBlank: () => void };
  /** What to do if the player agrees to leave a friend's game. */
  readonly leave?: () => void;
}> {
  readonly transport: InviteTransport;
  readonly #games: HostedGames;
  readonly #services: Services;
  readonly #current: CurrentGame;
  readonly #dealer: WorkerClient<Dealer>;
  #stopDealer: (() => void) | undefined;

  constructor(services: Services, current: CurrentGame) {
    super({ isDealing: false });
    const { bridge, notices, navigation, platform, scores, settings } = services;
    const engine = newEngineClient(notices);
    this.#services = services;
    this.#current = current;
    this.#dealer = new WorkerClient(
      () => new Worker(new URL('./dealing.worker.ts', import.meta.url), { type: 'module' }),
      notices,
    );
    this.transport = new InviteTransport(services, (event) => this.#games.hearGuest(event));
    this.#games = new HostedGames({
      keep: (session) => void bridge.request('keepGame', session),
      archive: (session) => void bridge.request('archiveGame', session),
      record(result): void {
        if (!isCounted(scores.state, result.game))
          void scores.edit({ before: { results: [] }, after: { results: [{ ...result, at: Date.now() }] } });
      },
      tellGuest: (news) => void bridge.request('tellGuest', JSON.stringify(news)),
      server: platform.name === 'web' ? null : this.transport,
      chooseMove: (scene, level, onChosen) =>
        engine.ask(
          (api) => api.move(scene, level, newId()),
          onChosen,
          () => onChosen(null),
        ),
      deal: (setup, onDealt) => this.#deal(setup, onDealt),
      chosenMode: () => settings.state.setup,
      notify: notices.show,
      now: () => performance.now(),
      defer,
      newId,
    });
    this.#games.subscribe(({ game }) => this.#show(game as HostedGame));
    navigation.subscribe(({ screen }) => this.#games.state.game?.setShown(screen === 'minroob'));
  }

  /** Goes on at once, or with a friend at the table once the player has agreed. */
  whenTableIsFree(leave: () => void): void {
    if (!this.#games.isFriendWaiting) return void leave();
    this.set({ leave });
    this.#services.navigation.openDialog('leave-friend');
  }

  resume(session: Session): Table {
    void this.#recallCopies(this.#games.open(session));
    return (this.#current.state.game as ShownGame).table;
  }

  openLoaded(session: Session, kind: GameFile['kind']): void {
    if (kind === 'position') suggestView(this.#services.settings, 'one');
    this.#services.settings.change({ isWelcomeDismissed: true });
    this.resume(session);
  }

  /** With no game stored, the app opens on the original rules, whatever New Game would offer. */
  showAtLaunch({ session, fromFile }: Pick<Boot, 'session' | 'fromFile'>): void {
    if (session && fromFile) this.openLoaded(session, fromFile);
    else if (session) this.#games.open(session, true);
    else
      this.#deal({ ...this.#services.settings.state.setup, ...MODES.original, seed: '' }, (save) =>
        this.#games.start(save),
      );
  }

  startNew(setup: Setup, onStarted?: () => void): void {
    const { settings } = this.#services;
    this.#deal(setup, (save) => {
      settings.change({ setup, isWelcomeDismissed: true });
      suggestView(settings, 'cube');
      const game = this.#games.start(save);
      if (setup.seed !== '') void this.#recallCopies(game);
      onStarted?.();
    });
  }

  /** A Classic game from an open start, against the first level. */
  startLadder(onStarted?: () => void): void {
    const { names, computer, allowsHelp } = this.#services.settings.state.setup;
    const seat = computer?.seat ?? 2;
    this.startNew(
      { ...DEFAULT_SETUP, names, allowsHelp, first: opponentOf(seat), computer: { seat, level: LEVELS[0] } },
      onStarted,
    );
  }

  /** A game like this one against another level, with the person first. The help that it has says nothing of games between people. */
  startAgainst({ match }: Table, computer: Computer): void {
    const { setup } = this.#services.settings.state;
    this.startNew({
      ...rematchSetup(match.state.match, setup),
      allowsHelp: setup.allowsHelp,
      computer,
      first: opponentOf(computer.seat),
    });
  }

  invite(): void {
    this.#current.state.game?.table.view.showPast(null);
    this.#games.invite();
  }

  readonly cancelDeal = (): void => {
    this.#stopDealer?.();
    this.set({ isDealing: false, slowDeal: undefined });
  };

  #show(game: HostedGame): void {
    this.cancelDeal();
    const table = this.#current.showHosted(game);
    const { match, scene } = game.match.state;
    if (wasOnlyLookedThrough(game.match.state)) {
      game.act({ type: 'rewind', ply: table.steps.length });
      table.view.showPast({ ply: match.played, scene });
    }
    game.setShown(true);
  }

  async #recallCopies(game: HostedGame): Promise<void> {
    const { save } = game.session();
    if (!save.computer && !save.guestSeat) return;
    const others = await this.#services.bridge.request('recentGames', null);
    const action = recallOf(
      save,
      others.map((other) => other.save),
    );
    if (action) game.act(action);
  }

  /** An open start takes a search, so it is dealt off the page. Any other game that comes first cancels it. */
  #deal(setup: Setup, onDealt: (save: Save) => void): void {
    const { scores, notices, navigation } = this.#services;
    function start(save: Save): void {
      // A cube that has just been dealt by chance is a new game, even if its layout has come up before.
      const isRepeat = setup.seed === '' && isCounted(scores.state, gameKeyOf(save));
      onDealt(isRepeat ? { ...save, dealId: newId() } : save);
      if (setup.start === 'open' && save.start.opened.length === 0) notices.show({ code: 'startsBlank' });
    }
    this.cancelDeal();
    if (setup.start === 'blank') return void start(dealBlankGame(setup, newId()));
    const slowFrom = performance.now() + SLOW_DEAL_MS;
    const startBlank = (): void => this.#deal({ ...setup, start: 'blank' }, onDealt);
    const onProgress = (share: number): void => {
      if (!this.state.isDealing || performance.now() < slowFrom) return;
      this.set({ slowDeal: { share, startBlank } });
      if (!navigation.state.dialog) navigation.openDialog('dealing');
    };
    this.set({ isDealing: true });
    this.#stopDealer = this.#dealer.ask(
      (dealer) => dealer.deal(setup, newId(), proxy(onProgress)),
      start,
      this.cancelDeal,
    );
  }
}
