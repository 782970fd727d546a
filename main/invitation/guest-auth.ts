import { createHash, timingSafeEqual } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { GuestEvent } from '#shared/contracts/bridge.ts';
import type { FromGuest, Parting, Refusal, ToGuest } from '#shared/contracts/guest.ts';
import { GUEST_LIMITS, TALK_MS } from '#shared/contracts/guest.ts';

/** A guest asks again as soon as it is answered. One that has not for this long has gone. */
const GONE_MS = 2500;

function isSame(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** The invitations that are no longer listened for, each with what its guest is told. */
export type Partings = () => readonly (readonly [secret: string, why: Parting])[];

function say(response: ServerResponse, message: ToGuest): void {
  response.end(JSON.stringify(message));
}

/** Lets the holder of one invitation's link take its seat, and nobody else learn anything. */
export class GuestAuth {
  readonly secret: string;
  readonly #tell: (event: GuestEvent) => void;
  #key: string | null;
  /** The tab that has the seat. */
  #tab: string | null = null;
  /** Its request, which waits for news. */
  #held: ServerResponse | null = null;
  #goneTimer: NodeJS.Timeout | undefined;
  readonly #partings: Partings;
  /** The guest has a count of its own, so that no stranger can use it up. */
  readonly #rates = { guest: { since: 0, count: 0 }, others: { since: 0, count: 0 } };
  #parting: { readonly why: Parting; onTold(): void } | null = null;
  isGuestPresent = false;

  constructor(secret: string, key: string | null, tell: (event: GuestEvent) => void, partings: Partings) {
    this.#partings = partings;
    this.secret = secret;
    this.#key = key;
    this.#tell = tell;
  }

  /** Answers a message, at once or when there is news. Returns whether it was the seated guest's. */
  hear(message: FromGuest, response: ServerResponse, port: number): boolean {
    const { key, tab, name, sync } = message;
    const isInvited = isSame(message.secret, this.secret);
    const isGuest = isInvited && (this.#key === null ? name !== null : isSame(key, this.#key));
    if (this.#isTooFast(isGuest ? 'guest' : 'others')) {
      response.writeHead(429, { connection: 'close' }).end();
      return false;
    }
    const refusal = isInvited ? this.#refusalOf(message) : this.#partingOf(message.secret);
    if (refusal) say(response.setHeader('connection', 'close'), { type: 'refused', why: refusal });
    else if (!isGuest) say(response, { type: 'vacant' });
    else {
      if (this.#held)
        say(this.#held, tab === this.#tab ? { type: 'quiet' } : { type: 'refused', why: 'elsewhere' });
      [this.#key, this.#tab] = [key, tab];
      this.#hold(response);
      if (!this.isGuestPresent) this.#tell({ type: 'guest-came', key, name: name ?? '', port });
      this.isGuestPresent = true;
      this.#tell({ type: 'guest-said', sync });
      return true;
    }
    if (isGuest) this.#parting?.onTold();
    return false;
  }

  /** With no request waiting it is dropped: the guest's next one says what it lacks. */
  send(text: string): void {
    this.#held?.end(text);
    this.#held = null;
  }

  get hasGuest(): boolean {
    return this.#key !== null;
  }

  /** Settles once the guest has been told, which one who is away may never be. */
  close(why: Parting): Promise<void> {
    return new Promise((onTold) => {
      this.#parting = { why: this.#parting?.why ?? why, onTold };
      this.#held?.on('finish', onTold);
      this.send(JSON.stringify({ type: 'refused', why }));
    });
  }

  #partingOf(secret: string): Refusal {
    return this.#partings().find(([known]) => isSame(secret, known))?.[1] ?? 'unknown';
  }

  #refusalOf({ key, tab, isNewTab }: FromGuest): Refusal | null {
    if (this.#key !== null && !isSame(key, this.#key)) return 'taken';
    if (this.#parting) return this.#parting.why;
    return this.#tab === null || tab === this.#tab || isNewTab ? null : 'elsewhere';
  }

  get isClosed(): boolean {
    return this.#parting !== null;
  }

  #isTooFast(sender: 'guest' | 'others'): boolean {
    if (performance.now() - this.#rates[sender].since > 1000)
      this.#rates[sender] = { since: performance.now(), count: 0 };
    return ++this.#rates[sender].count > GUEST_LIMITS.messagesPerSecond;
  }

  #hold(response: ServerResponse): void {
    const isOpen = (): boolean => this.#held === response;
    const beats = setInterval(() => isOpen() && response.write(' '), TALK_MS.beat);
    const deadline = setTimeout(() => isOpen() && this.send(JSON.stringify({ type: 'quiet' })), TALK_MS.hold);
    clearTimeout(this.#goneTimer);
    this.#held = response;
    response.write(' ');
    response.on('close', () => {
      clearInterval(beats);
      clearTimeout(deadline);
      if (this.#held === response) this.#held = null;
      if (this.#held) return;
      clearTimeout(this.#goneTimer);
      this.#goneTimer = setTimeout(() => this.#tellGone(), GONE_MS).unref();
    });
  }

  #tellGone(): void {
    this.isGuestPresent = false;
    if (!this.#parting) this.#tell({ type: 'guest-went' });
  }
}
