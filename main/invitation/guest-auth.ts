import { createHash, timingSafeEqual } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { GuestEvent } from '#shared/contracts/bridge.ts';
import type { Hello, Refusal, ToGuest } from '#shared/contracts/guest.ts';
import { fromGuestSchema, GUEST_LIMITS, readMessage } from '#shared/contracts/guest.ts';

/** A browser answers a ping even in a tab whose timers sleep. */
const PING_MS = 2500;
/** More than any game needs: a peer that lets this much wait is not reading. */
const MOST_UNSENT_BYTES = 8_000_000;

function isSame(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

function say(socket: WebSocket, message: ToGuest): void {
  socket.send(JSON.stringify(message));
}

/** Ends a socket that is silent to pings, or sends too much. */
function police(socket: WebSocket): void {
  let [isAlive, since, count] = [true, performance.now(), 0];
  const timer = setInterval(() => {
    if (!isAlive) socket.terminate();
    isAlive = false;
    socket.ping();
  }, PING_MS);
  function note(): void {
    if (performance.now() - since > 1000) [since, count] = [performance.now(), 0];
    isAlive = true;
    if (++count > GUEST_LIMITS.messagesPerSecond) socket.terminate();
  }
  socket.on('message', note).on('ping', note).on('pong', note);
  socket.on('error', () => socket.terminate()).on('close', () => clearInterval(timer));
}

/** Lets the holder of one invitation's link take its seat, and nobody else learn anything. */
export class GuestAuth {
  readonly secret: string;
  readonly #tell: (event: GuestEvent) => void;
  readonly #onSeated: (socket: WebSocket) => void;
  #key: string | null;
  #guest: WebSocket | null = null;
  /** They have shown the secret, and not yet asked for the seat. */
  readonly #waiting = new Set<WebSocket>();
  #isClosed = false;

  constructor(
    secret: string,
    key: string | null,
    tell: (event: GuestEvent) => void,
    onSeated: (socket: WebSocket) => void,
  ) {
    this.secret = secret;
    this.#key = key;
    this.#tell = tell;
    this.#onSeated = onSeated;
  }

  get isGuestPresent(): boolean {
    return this.#guest !== null;
  }

  admit(socket: WebSocket): void {
    const deadline = setTimeout(
      () => this.#waiting.has(socket) || socket === this.#guest || socket.terminate(),
      GUEST_LIMITS.helloMs,
    );
    police(socket);
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      const message = readMessage(fromGuestSchema, String(data));
      if (message?.type === 'hello') this.#greet(socket, message);
      else if (message && socket === this.#guest) this.#tell({ type: 'guest-said', sync: message });
      else socket.terminate();
    });
    socket.on('close', () => {
      clearTimeout(deadline);
      this.#waiting.delete(socket);
      if (socket !== this.#guest) return;
      this.#guest = null;
      this.#tell({ type: 'guest-went' });
    });
  }

  send(text: string): void {
    if ((this.#guest?.bufferedAmount ?? 0) > MOST_UNSENT_BYTES) this.#guest?.terminate();
    else this.#guest?.send(text);
  }

  close(): void {
    const guest = this.#guest;
    [this.#guest, this.#isClosed] = [null, true];
    if (guest) this.#refuse(guest, 'left');
    for (const socket of this.#waiting) this.#refuse(socket, 'unknown');
  }

  #greet(socket: WebSocket, { secret, key, name }: Hello): void {
    if (this.#isClosed || !isSame(secret, this.secret)) this.#refuse(socket, 'unknown');
    else if (this.#key !== null && !isSame(key, this.#key)) this.#refuse(socket, 'taken');
    else if (name === null && this.#key === null) {
      this.#waiting.add(socket);
      say(socket, { type: 'vacant' });
    } else this.#seat(socket, key, name ?? '');
  }

  #seat(socket: WebSocket, key: string, name: string): void {
    const earlier = this.#guest;
    [this.#guest, this.#key] = [socket, key];
    this.#waiting.delete(socket);
    if (earlier && earlier !== socket) this.#refuse(earlier, 'elsewhere');
    for (const other of this.#waiting) this.#refuse(other, 'taken');
    this.#onSeated(socket);
    this.#tell({ type: 'guest-came', key, name });
  }

  #refuse(socket: WebSocket, why: Refusal): void {
    this.#waiting.delete(socket);
    say(socket, { type: 'refused', why });
    socket.close();
  }
}
