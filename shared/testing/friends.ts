import {
  type FromGuest,
  fromGuestSchema,
  type Parting,
  type ToGuest,
  toGuestSchema,
} from '../contracts/guest.ts';
import type { HostedGame } from '../hosting/hosted-game.ts';
import { type ConnectionListener, Joining } from '../hosting/joining.ts';
import type { Save } from '../minroob/files/save.ts';
import type { MatchClient } from '../minroob/match/actions.ts';
import type { Invitation } from '../minroob/match/invitation.ts';
import { GUEST_DOCUMENT } from '../store/guest.ts';
import { range } from '../values.ts';
import { TestHost } from './hosting.ts';
import { launch } from './storage.ts';

/** One of the guest's pages. */
export interface Tab {
  readonly secret: string;
  joining: Joining;
  listener: ConnectionListener;
  /** Only the answer to this is heard. */
  latest: Packet | null;
  isClosed: boolean;
}

/** A request on its way, or its answer. */
export interface Packet {
  readonly tab: Tab;
  readonly text: string;
  readonly answers?: Packet;
}

/** An inviter, one browser with a tab for each of its invitations, and the messages under way between them. */
export class Friends {
  readonly toGuest: Packet[] = [];
  readonly toInviter: Packet[] = [];
  /** Every message that has arrived. */
  readonly delivered: string[] = [];
  /** By secret. */
  readonly tabs = new Map<string, Tab>();
  readonly handedOn = new Set<string>();
  readonly host: TestHost;
  readonly #browser = launch({}).open(GUEST_DOCUMENT);
  #served: string | null = null;
  #held: Packet | null = null;
  #isGuestPresent = false;
  #secrets = 0;

  constructor(save: Save, name = 'Bo') {
    this.host = new TestHost(save, {
      tellGuest: (news) => this.#answerHeld(news),
      server: {
        serve: (invitation, why) => this.#serve(invitation, why),
        showLink: () => {},
        newSecret: this.#newSecret,
      },
    });
    this.host.games.invite();
    this.join(name);
  }

  get hosted(): HostedGame {
    return this.host.game;
  }

  get invitation(): Invitation {
    return this.hosted.invitation as Invitation;
  }

  /** Of the game on the table. */
  get tab(): Tab | undefined {
    return this.tabs.get(this.hosted.invitation?.secret ?? '');
  }

  /** Null while the guest has heard of no game. */
  end(isGuest: boolean): MatchClient | null {
    return isGuest ? (this.tab?.joining.client.state.game ?? null) : this.hosted;
  }

  join(name: string): void {
    this.openTab(this.invitation.secret).joining.join(name);
    this.settle();
  }

  /** In place of any that had this link. */
  openTab(secret: string): Tab {
    const earlier = this.tabs.get(secret);
    if (earlier) earlier.isClosed = true;
    const tab = { secret, latest: null, isClosed: false } as Tab;
    const send = (message: FromGuest): void => {
      tab.latest = { tab, text: JSON.stringify(message) };
      if (!tab.isClosed) this.toInviter.push(tab.latest);
    };
    tab.joining = new Joining(secret, {
      data: this.#browser,
      newSecret: this.#newSecret,
      connect(listener) {
        tab.listener = listener;
        return { send, retryLater: () => {}, close: () => Object.assign(tab, { isClosed: true }) };
      },
    });
    this.tabs.set(secret, tab);
    return tab;
  }

  killInviter(): void {
    [this.#served, this.#held, this.#isGuestPresent] = [null, null, false];
    this.host.killAndRestart();
  }

  /** Both ends notice that the link is down. */
  cutOff(outageMs = 0): void {
    this.toGuest.length = 0;
    this.toInviter.length = 0;
    [this.#held, this.#isGuestPresent] = [null, false];
    this.host.games.hearGuest({ type: 'guest-went' });
    for (const tab of this.tabs.values()) if (!tab.isClosed) tab.listener.failed(outageMs);
  }

  deliver(packet: Packet): void {
    const { tab, text, answers } = packet;
    this.delivered.push(text);
    if (!answers) return void this.#hear(packet, fromGuestSchema.parse(JSON.parse(text)));
    if (tab.isClosed || tab.latest !== answers) return;
    tab.latest = null;
    if (text === '') tab.listener.failed(0);
    else tab.listener.heard(toGuestSchema.parse(JSON.parse(text)));
  }

  /** Lets every tab try again, and delivers all messages and their answers. */
  settle(): void {
    for (const _ of range(2)) {
      for (const tab of this.tabs.values()) tab.listener.retry();
      for (let rounds = 0; this.toGuest.length + this.toInviter.length > 0; rounds++) {
        if (rounds > 100) throw new Error('The two ends never come to rest.');
        for (const queue of [this.toInviter, this.toGuest]) {
          for (const packet of queue.splice(0)) this.deliver(packet);
          this.host.clock.pass(0);
        }
      }
    }
  }

  play(...cells: number[]): void {
    for (const cell of cells) {
      this.end(this.hosted.match.state.scene.turn === this.invitation.seat)?.act({ type: 'move', cell });
      this.settle();
    }
  }

  readonly #newSecret = (): string => `${++this.#secrets}`.padStart(32, '0');

  #serve(invitation: Invitation | null, why: Parting): void {
    if (this.#served && why === 'handed-on') this.handedOn.add(this.#served);
    this.#answerHeld({ type: 'refused', why });
    [this.#served, this.#isGuestPresent] = [invitation?.secret ?? null, false];
  }

  #answer(request: Packet, answer: ToGuest | null): void {
    this.toGuest.push({ tab: request.tab, text: answer ? JSON.stringify(answer) : '', answers: request });
  }

  #answerHeld(answer: ToGuest): void {
    if (this.#held) this.#answer(this.#held, answer);
    this.#held = null;
  }

  /** As the server does, whose own tests are beside it. */
  #hear(request: Packet, { secret, key, name, sync }: FromGuest): void {
    const { games, library } = this.host;
    if (!this.#served) return void this.#answer(request, null);
    if (secret !== this.#served) {
      const why = library.putAsideSecrets().includes(secret)
        ? 'put-aside'
        : this.handedOn.has(secret)
          ? 'handed-on'
          : 'unknown';
      return void this.#answer(request, { type: 'refused', why });
    }
    if (name === null && this.invitation.key === null) return void this.#answer(request, { type: 'vacant' });
    if (this.#held !== request) this.#answerHeld({ type: 'quiet' });
    this.#held = request;
    if (!this.#isGuestPresent) games.hearGuest({ type: 'guest-came', key, name: name ?? '', port: 20_000 });
    this.#isGuestPresent = true;
    games.hearGuest({ type: 'guest-said', sync });
  }
}
