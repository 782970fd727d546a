import type { Refusal, Sync, ToGuest } from '#shared/contracts/guest.ts';
import type { GuestData } from '#shared/data/guest-data.ts';
import { GuestClient } from '#shared/hosting/guest-client.ts';
import { secretSchema } from '#shared/minroob/match/schemas.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { newSecret } from '../../../controls/ids.ts';
import { Connection } from './guest-connection.ts';

/** An outage that has lasted this long is called a silence. */
const SILENT_AFTER_MS = 30_000;

/** A guest's way to their seat, for the invitation with one secret. */
export class Joining extends Observable<{
  readonly stage: 'connecting' | 'unreachable' | 'vacant' | 'seated' | Refusal;
}> {
  readonly client: GuestClient;
  readonly #secret: string;
  readonly #key: string;
  readonly #tab = newSecret();
  readonly #data: StoredDocument<GuestData>;
  readonly #connection: Connection;
  #isNewTab = true;

  constructor(secret: string, data: StoredDocument<GuestData>) {
    super({ stage: 'connecting' });
    this.#secret = secret;
    this.#key = data.value.key ?? newSecret();
    this.#data = data;
    this.client = new GuestClient(data, (sync) => this.#send(sync));
    this.#connection = new Connection({
      heard: (message) => this.#hear(message),
      failed: (outageMs) => this.#noteOutage(outageMs),
      retry: () => this.client.connected(),
    });
    if (secretSchema.safeParse(secret).success) this.client.connected();
    else this.#hear({ type: 'refused', why: 'unknown' });
  }

  get lastName(): string {
    return this.#data.value.name;
  }

  /** The text of the last finished game's save. */
  get lastGame(): string | null {
    return this.#data.value.lastGame;
  }

  join(name: string): void {
    this.#data.change({
      key: this.#key,
      name,
      joined: this.#secret,
      game: 0,
      marks: NO_DATED_MARKS,
      wish: null,
      toldFate: 0,
    });
    this.set({ stage: 'connecting' });
    this.client.connected();
  }

  #send(sync: Sync): void {
    const { joined, name } = this.#data.value;
    const hasJoined = joined === this.#secret;
    void this.#connection.send({
      secret: this.#secret,
      key: this.#key,
      tab: this.#tab,
      isNewTab: this.#isNewTab,
      name: hasJoined ? name : null,
      sync: hasJoined ? sync : { ...sync, request: null },
    });
  }

  #hear(message: ToGuest): void {
    const { client } = this;
    if (message.type === 'vacant') return void this.set({ stage: 'vacant' });
    if (message.type === 'refused') return void this.#noteRefusal(message.why);
    this.#isNewTab = false;
    if (message.type !== 'news') return void client.sync();
    this.set({ stage: 'seated' });
    // Answers come in order, so an older one means that the inviter has lost something.
    if (message.terms.serial < client.serial) return void client.connected();
    client.hear(message);
    client.sync();
  }

  #noteRefusal(refusal: Refusal): void {
    const { stage } = this.state;
    // To someone who is at the table, a link that has ended is an inviter who has left.
    const why =
      this.client.state.game && refusal === 'unknown' ? (stage === 'put-aside' ? stage : 'left') : refusal;
    this.set({ stage: why });
    if (why === 'quit' || why === 'put-aside') this.#connection.retryLater();
    else this.#connection.close();
    const absence = why === 'quit' || why === 'put-aside' || why === 'handed-on' ? why : undefined;
    this.client.setWhereabouts({ presence: 'left', absence });
  }

  /** What the inviter said on leaving stays the best that is known. */
  #noteOutage(outageMs: number): void {
    const { stage } = this.state;
    if (stage === 'connecting' && outageMs > 0) this.set({ stage: 'unreachable' });
    if (stage === 'seated')
      this.client.setWhereabouts({
        presence: 'away',
        ...(outageMs >= SILENT_AFTER_MS && { absence: 'silent' }),
      });
  }
}
