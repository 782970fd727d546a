import type { Session } from '#shared/data/session.ts';
import type { HostedGame } from '#shared/hosting/hosted-game.ts';
import type { MatchClient } from '#shared/minroob/match/actions.ts';
import { Observable } from '#shared/observable.ts';
import type { Services } from '../../../services/services.ts';
import { type EngineClient, newEngineClient } from '../../../table/engine/worker-client.ts';
import { Table, type TableTools } from '../../../table/state/table.ts';
import { Panel } from './panel.ts';
import { Retry } from './retry.ts';

/** A game on the Minroob screen. */
export interface ShownGame {
  readonly table: Table;
  readonly panel: Panel;
  readonly retry: Retry;
  /** Null on a guest's page, whose game the inviter hosts. */
  readonly hosted: HostedGame | null;
  /** The game as it would be saved; null where its mines are not known. */
  session(): Session | null;
}

/** Which game is on the Minroob screen: none only before start-up, or until a guest has joined. */
export class CurrentGame extends Observable<{ readonly game: ShownGame | null }> {
  readonly tools: TableTools;
  readonly #judge: EngineClient;

  constructor({ settings, notices }: Services) {
    super({ game: null });
    this.tools = { settings, engine: newEngineClient(notices) };
    this.#judge = newEngineClient(notices);
  }

  showHosted(hosted: HostedGame): Table {
    const table = new Table(hosted, this.tools, hosted.viewpoint);
    table.view.subscribe((view) => hosted.lookFrom(view));
    this.#show(table, hosted, () => hosted.session());
    return table;
  }

  showRemote(client: MatchClient, sessionAt: (layer: number) => Session | null): Table {
    const table = new Table(client, this.tools);
    this.#show(table, null, () => sessionAt(table.view.layer));
    return table;
  }

  #show(table: Table, hosted: HostedGame | null, session: ShownGame['session']): void {
    const panel = new Panel();
    table.match.events.on(() => panel.leaveReview());
    this.state.game?.table.explainer.close();
    this.set({ game: { table, panel, retry: new Retry(table, this.#judge), hosted, session } });
  }
}
