import type { FromGuest, Refusal, Sync, ToGuest } from '../contracts/guest.ts';
import { joinedIn, withJoined } from '../data/guest-data.ts';
import { secretSchema } from '../minroob/match/schemas.ts';
import { Observable } from '../observable.ts';
import { GuestClient, type GuestStore } from './guest-client.ts';

/** An outage that has lasted this long is called a silence. */
const SILENT_AFTER_MS = 30_000;

export interface ConnectionListener {
  heard(message: ToGuest): void;
  failed(outageMs: number): void;
  /** Time to send again. */
  retry(): void;
}

/** A guest's way to the inviting app. */
export interface GuestConnection {
  /** It takes the place of any earlier message. */
  send(message: FromGuest): void;
  retryLater(): void;
  close(): void;
}

interface JoiningPorts {
  readonly data: GuestStore;
  connect(listener: ConnectionListener): GuestConnection;
  newSecret(): string;
}

/** A guest's way to their seat, for the invitation with one secret. */
export class Joining extends Observable<{
  readonly stage: 'connecting' | 'unreachable' | 'vacant' | 'seated' | Refusal;
}> {
  readonly client: GuestClient;
  readonly #secret: string;
  readonly #tab: string;
  readonly #data: GuestStore;
  readonly #connection: GuestConnection;
  #isNewTab = true;

  constructor(secret: string, { data, connect, newSecret }: JoiningPorts) {
    super({ stage: 'connecting' });
    this.#secret = secret;
    this.#tab = newSecret();
    this.#data = data;
    this.client = new GuestClient(secret, data, (sync) => this.#send(sync));
    this.#connection = connect({
      heard: (message) => this.#hear(message),
      failed: (outageMs) => this.#showOutage(outageMs),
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

  /** A browser has one key for all its invitations, which is that of the first tab to join. */
  get #key(): string {
    return this.#data.value.key ?? this.#tab;
  }

  join(name: string): void {
    this.#data.change({ ...withJoined(this.#data.value, this.#secret, {}), key: this.#key, name });
    this.set({ stage: 'connecting' });
    this.client.connected();
  }

  #send(sync: Sync): void {
    const { value } = this.#data;
    const name = joinedIn(value, this.#secret) ? value.name : null;
    this.#connection.send({
      secret: this.#secret,
      key: this.#key,
      tab: this.#tab,
      isNewTab: this.#isNewTab,
      name,
      sync,
    });
  }

  #hear(message: ToGuest): void {
    const { client } = this;
    if (message.type === 'vacant') return void this.set({ stage: 'vacant' });
    if (message.type === 'refused') return void this.#showRefusal(message.why);
    this.#isNewTab = false;
    if (message.type !== 'news') return void client.sync();
    this.set({ stage: 'seated' });
    // Answers come in order, so an older one means that the inviter has lost something.
    if (client.isAheadOf(message)) return void client.connected();
    client.hear(message);
    client.sync();
  }

  #showRefusal(refusal: Refusal): void {
    // To someone who is at the table, a link that has ended is an inviter who has left.
    const why = this.client.state.game && refusal === 'unknown' ? 'left' : refusal;
    const mayComeBack = why === 'quit' || why === 'put-aside';
    this.set({ stage: why });
    if (mayComeBack) this.#connection.retryLater();
    else this.#connection.close();
    this.client.setWhereabouts({
      presence: 'left',
      absence: mayComeBack || why === 'handed-on' ? why : undefined,
    });
    // Another tab carries on with what was asked.
    if (!mayComeBack && why !== 'elsewhere') this.client.giveUp();
  }

  /** What the inviter said on leaving stays the best that is known. */
  #showOutage(outageMs: number): void {
    const { stage } = this.state;
    if (stage === 'connecting' && outageMs > 0) this.set({ stage: 'unreachable' });
    if (stage === 'seated')
      this.client.setWhereabouts({
        presence: 'away',
        ...(outageMs >= SILENT_AFTER_MS && { absence: 'silent' }),
      });
  }
}
