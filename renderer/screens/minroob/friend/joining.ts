import type { Refusal, ToGuest } from '#shared/contracts/guest.ts';
import type { GuestData } from '#shared/data/guest-data.ts';
import { GuestClient } from '#shared/hosting/guest-client.ts';
import { secretSchema } from '#shared/minroob/match/schemas.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { newSecret } from '../../../controls/ids.ts';
import { Connection } from './guest-connection.ts';

/** A guest's way to their seat, for the invitation with one secret. */
export class Joining extends Observable<{ readonly stage: 'connecting' | 'vacant' | 'seated' | Refusal }> {
  readonly client: GuestClient;
  readonly #secret: string;
  readonly #key: string;
  readonly #data: StoredDocument<GuestData>;
  readonly #connection: Connection;
  #isSeated = false;

  constructor(secret: string, data: StoredDocument<GuestData>) {
    super({ stage: 'connecting' });
    this.#secret = secret;
    this.#key = data.value.key ?? newSecret();
    this.#data = data;
    this.client = new GuestClient(data, (sync) => this.#isSeated && this.#connection.send(sync));
    this.#connection = new Connection({
      opened: () => this.#greet(),
      heard: (message) => this.#hear(message),
      closed: () => this.client.setPresence(this.state.stage === 'seated' ? 'away' : 'left'),
      beat: () => {
        this.client.sync();
        return this.#isSeated;
      },
    });
    if (!secretSchema.safeParse(secret).success) this.#hear({ type: 'refused', why: 'unknown' });
  }

  get lastName(): string {
    return this.#data.value.name;
  }

  join(name: string): void {
    this.#data.change({
      key: this.#key,
      name,
      joined: this.#secret,
      game: 0,
      marks: NO_DATED_MARKS,
      wish: null,
    });
    this.set({ stage: 'connecting' });
    this.#greet();
  }

  #greet(): void {
    const { joined, name } = this.#data.value;
    this.#isSeated = joined === this.#secret;
    this.#connection.send({
      type: 'hello',
      secret: this.#secret,
      key: this.#key,
      name: this.#isSeated ? name : null,
    });
    this.client.connected();
  }

  #hear(message: ToGuest): void {
    if (message.type === 'news') {
      this.#isSeated = true;
      this.set({ stage: 'seated' });
      this.client.setPresence('here');
      this.client.hear(message);
    } else if (message.type === 'vacant') this.set({ stage: 'vacant' });
    else {
      // To someone who is at the table, a link that has ended is an inviter who has left.
      this.set({ stage: this.client.state.game && message.why === 'unknown' ? 'left' : message.why });
      this.#connection.close();
      this.client.setPresence('left');
    }
  }
}
