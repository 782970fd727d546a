import { fromGuestSchema, type News, toGuestSchema } from '../contracts/guest.ts';
import { type Session, sessionOf } from '../data/session.ts';
import { GuestClient } from '../hosting/guest-client.ts';
import { HostedGame } from '../hosting/hosted-game.ts';
import { dealGame } from '../minroob/dealing/deal.ts';
import type { Save } from '../minroob/files/save.ts';
import type { MatchClient } from '../minroob/match/client.ts';
import { type Invitation, invitationOfRematch } from '../minroob/match/invitation.ts';
import { seriesOf } from '../minroob/match/match.ts';
import { DEFAULT_SETUP, rematchSetup } from '../minroob/match/setup.ts';
import { sessionSchema } from '../store/games.ts';
import { GUEST_DOCUMENT } from '../store/guest.ts';
import { range } from '../values.ts';
import { testPorts } from './hosting.ts';

const [SECRET, KEY] = ['a'.repeat(32), 'b'.repeat(32)];

/** Both ends of an invitation, each with only what it has stored, and the messages under way between them. */
export class Friends {
  readonly toGuest: string[] = [];
  readonly toInviter: string[] = [];
  /** Every message that has arrived. */
  readonly delivered: string[] = [];
  hosted: HostedGame;
  guest: GuestClient;
  #stored = '';
  readonly #guestData = {
    value: GUEST_DOCUMENT.fresh,
    change(change: object): void {
      this.value = { ...this.value, ...change };
    },
  };

  constructor(save: Save) {
    this.hosted = this.#host(sessionOf('game', save));
    this.hosted.invite(SECRET);
    this.hosted.hearGuest({ type: 'guest-came', key: KEY, name: 'Bo', port: 20_000 });
    this.guest = this.restartGuest();
  }

  get invitation(): Invitation {
    return this.hosted.invitation as Invitation;
  }

  /** Null while the guest has heard of no game. */
  end(isGuest: boolean): MatchClient | null {
    return isGuest ? this.guest.state.game : this.hosted;
  }

  restartInviter(): void {
    this.hosted.close();
    this.hosted = this.#host(sessionSchema.parse(JSON.parse(this.#stored)));
    this.guest.connected();
  }

  restartGuest(): GuestClient {
    this.guest = new GuestClient(this.#guestData, (sync) => this.toInviter.push(JSON.stringify(sync)));
    this.guest.connected();
    return this.guest;
  }

  deliver(queue: string[], text: string): void {
    this.delivered.push(text);
    if (queue === this.toGuest) this.guest.hear(toGuestSchema.parse(JSON.parse(text)) as News);
    else
      this.hosted.hearGuest({ type: 'guest-said', sync: fromGuestSchema.shape.sync.parse(JSON.parse(text)) });
  }

  /** Delivers all messages, and their answers. */
  settle(): void {
    // As a page does, which asks again after each answer.
    for (const _ of range(3)) this.#exchange();
  }

  #exchange(): void {
    this.guest.sync();
    while (this.toGuest.length + this.toInviter.length > 0)
      for (const queue of [this.toInviter, this.toGuest])
        for (const text of queue.splice(0)) this.deliver(queue, text);
  }

  play(...cells: number[]): void {
    for (const cell of cells) {
      this.settle();
      this.end(this.hosted.match.state.scene.turn === this.invitation.seat)?.act({ type: 'move', cell });
    }
    this.settle();
  }

  #host(session: Session): HostedGame {
    const keep = (kept: Session): void => {
      this.#stored = JSON.stringify(kept);
    };
    return new HostedGame(
      session,
      testPorts({
        storage: { keep, archive: () => {} },
        transport: { isGuestPresent: true, send: (news) => this.toGuest.push(JSON.stringify(news)) },
        onRematch: () => this.#rematch(),
      }),
    );
  }

  #rematch(): void {
    const [{ match }, visit] = [this.hosted.match.state, invitationOfRematch(this.invitation)];
    const save = {
      ...dealGame(rematchSetup(match, DEFAULT_SETUP), `${visit.serial}`),
      tally: seriesOf(match),
    };
    this.hosted.close();
    this.hosted = this.#host({ ...sessionOf('next', save), visit });
    this.hosted.publish();
  }
}
