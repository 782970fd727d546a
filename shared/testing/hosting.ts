import type { News } from '../contracts/guest.ts';
import type { GameResult } from '../data/scores.ts';
import { sessionOf } from '../data/session.ts';
import type { Defer } from '../hosting/autosave.ts';
import type { HostedGame } from '../hosting/hosted-game.ts';
import { HostedGames, type HostingPorts } from '../hosting/hosted-games.ts';
import { dealGame } from '../minroob/dealing/deal.ts';
import type { Save } from '../minroob/files/save.ts';
import { MODES } from '../minroob/rules/modes.ts';
import type { GameLibrary } from '../store/game-library.ts';
import { launch } from './storage.ts';

/** Work waits until time is made to pass. */
export class TestClock {
  now = 0;
  readonly #timers = new Set<{ at: number; work: () => void }>();

  readonly defer: Defer = (work, ms) => {
    const timer = { at: this.now + Math.max(ms, 0), work };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  pass(ms: number): void {
    const end = this.now + ms;
    for (;;) {
      const [due] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!due) break;
      this.#timers.delete(due);
      this.now = due.at;
      due.work();
    }
    this.now = end;
  }
}

const THINKING_MS = 100;

/** The app that hosts games, with a real library. Nothing that is deferred happens by itself, and a kill loses it. */
export class TestHost {
  readonly notices: string[] = [];
  readonly results: Omit<GameResult, 'at'>[] = [];
  readonly #files: Record<string, unknown> = {};
  readonly #ports: Partial<HostingPorts>;
  #ids = 0;
  clock = new TestClock();
  library: GameLibrary = launch(this.#files).library;
  games: HostedGames;

  constructor(save: Save, ports: Partial<HostingPorts> = {}) {
    this.#ports = ports;
    this.games = this.#newGames();
    this.games.open(sessionOf('first', save));
  }

  get game(): HostedGame {
    return this.games.state.game as HostedGame;
  }

  killAndRestart(): void {
    const stores = launch(this.#files);
    [this.clock, this.library] = [new TestClock(), stores.library];
    this.games = this.#newGames();
    this.games.open(stores.boot().session as NonNullable<ReturnType<typeof stores.boot>['session']>, true);
  }

  #newGames(): HostedGames {
    const { clock, library } = this;
    const newId = (): string => `id-${++this.#ids}`;
    const games = new HostedGames({
      keep: (session) => library.keep(session, clock.now),
      archive: (session) => library.archive(session, clock.now),
      record: (result) => this.results.push(result),
      notify: ({ code }) => this.notices.push(code),
      chooseMove: ({ cells }, _level, onChosen) =>
        clock.defer(() => onChosen({ cell: cells.indexOf(null), isCertain: false }), THINKING_MS),
      deal: (setup, onDealt) => onDealt(dealGame({ ...setup, start: 'blank' }, newId())),
      chosenMode: () => MODES.original,
      server: null,
      defer: clock.defer,
      now: () => clock.now,
      newId,
      ...this.#ports,
      tellGuest: (news) => this.#tellGuest(news),
    });
    games.subscribe(({ game }) => game?.setShown(true));
    return games;
  }

  #tellGuest(news: News): void {
    const stored = this.library.current?.visit?.serial ?? -1;
    if (news.terms.serial > stored) throw new Error('The guest was told of a change before it was stored.');
    this.#ports.tellGuest?.(news);
  }
}
