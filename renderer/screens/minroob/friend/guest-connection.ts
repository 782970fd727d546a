import type { FromGuest } from '#shared/contracts/guest.ts';
import { PATHS, readMessage, TALK_MS, toGuestSchema } from '#shared/contracts/guest.ts';
import type { ConnectionListener, GuestConnection } from '#shared/hosting/joining.ts';
import { clamp } from '#shared/values.ts';

/** An answer that has begun to beat and then stops for this long is on a dead link: a lost Wi-Fi closes nothing. */
const SILENCE_MS = 3 * TALK_MS.beat;
/** Behind a proxy that passes an answer on only whole, no beats arrive. */
const LONGEST_WAIT_MS = TALK_MS.hold + 5000;
/** In an outage an attempt gets this long, or else until the next is due. */
const SHORTEST_ATTEMPT_MS = 1000;
const RETRY_MS = { least: 400, most: 60_000 };

/** A share of the time that has passed, so a short outage ends soon, and a long one costs a tunnel few requests. */
export function retryDelay(outageMs: number): number {
  return clamp(outageMs / 10, RETRY_MS.least, RETRY_MS.most);
}

/** A guest's way to the inviting app: one plain request at a time, which the app holds until it has news. */
export class Connection implements GuestConnection {
  readonly #listener: ConnectionListener;
  readonly #closing = new AbortController();
  #latest = 0;
  #retryTimer: number | undefined;
  #failingSince: number | null = null;
  /** Beats have been seen to arrive one by one, and have not failed since. */
  #hasBeats = false;

  constructor(listener: ConnectionListener) {
    this.#listener = listener;
    const wake = (): void => {
      if (this.#failingSince !== null && !document.hidden) listener.retry();
    };
    for (const type of ['online', 'focus', 'pageshow', 'visibilitychange', 'pointerdown'])
      addEventListener(type, wake, { capture: type === 'pointerdown', signal: this.#closing.signal });
  }

  /** It takes the place of any earlier message, whose answer is passed over. */
  async send(message: FromGuest): Promise<void> {
    if (this.#closing.signal.aborted) return;
    const serial = ++this.#latest;
    const sentAt = Date.now();
    clearTimeout(this.#retryTimer);
    const answer = readMessage(toGuestSchema, await this.#post(message).catch(() => ''));
    if (serial !== this.#latest || this.#closing.signal.aborted) return;
    if (!answer) return this.#listener.failed(this.retryLater(Date.now() - sentAt));
    if (answer.type !== 'refused') this.#failingSince = null;
    this.#listener.heard(answer);
  }

  /** Returns how long the outage has lasted. */
  retryLater(spentMs = 0): number {
    this.#failingSince ??= Date.now();
    const outageMs = Date.now() - this.#failingSince;
    this.#retryTimer = setTimeout(() => this.#listener.retry(), retryDelay(outageMs) - spentMs);
    return outageMs;
  }

  close(): void {
    clearTimeout(this.#retryTimer);
    this.#closing.abort();
  }

  async #post(message: FromGuest): Promise<string> {
    const request = new AbortController();
    const patience =
      this.#failingSince === null
        ? SILENCE_MS
        : Math.max(retryDelay(Date.now() - this.#failingSince), SHORTEST_ATTEMPT_MS);
    const giveUpAfter = (ms: number): number =>
      setTimeout(() => {
        this.#hasBeats = false;
        request.abort();
      }, ms);
    let timer = giveUpAfter(
      this.#hasBeats || message.sync.serial === null || message.sync.request ? patience : LONGEST_WAIT_MS,
    );
    try {
      const { body } = await fetch(PATHS.talk, {
        method: 'POST',
        body: JSON.stringify(message),
        signal: request.signal,
      });
      const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
      let [text, firstPartAt] = ['', Infinity];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        text += part.value;
        firstPartAt = Math.min(firstPartAt, Date.now());
        // A proxy may cut a held answer in two, so one early piece proves nothing.
        const sinceFirst = Date.now() - firstPartAt;
        this.#hasBeats ||= text.trim() === '' && sinceFirst > TALK_MS.beat / 2 && sinceFirst < SILENCE_MS;
        clearTimeout(timer);
        timer = giveUpAfter(this.#hasBeats ? Math.max(patience, SILENCE_MS) : LONGEST_WAIT_MS);
      }
      return text;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Fills the browser's cache, so that the review and the dialogs still open once the inviter has left. */
export async function fetchWholePage(): Promise<void> {
  const files: string[] = await (await fetch(PATHS.files)).json();
  for (const file of files) await (await fetch(file)).blob();
}
