import { WebSocket as ReconnectingSocket } from 'partysocket';
import { type FromGuest, PATHS, readMessage, type ToGuest, toGuestSchema } from '#shared/contracts/guest.ts';

const KNOCK_MS = 400;
const BEAT_MS = 1000;
/** A connection that has not answered for this long is taken for dead: a lost Wi-Fi closes nothing. */
const SILENCE_MS = 3000;

export interface Listener {
  opened(): void;
  closed(): void;
  heard(message: ToGuest): void;
  /** Time to say something that will be answered. Returns whether it did. */
  beat(): boolean;
}

/** Browsers put ever longer waits between failed sockets, and none between failed requests. */
function appAnswers(): Promise<void> {
  return new Promise((resolve) => {
    function knock(): void {
      fetch(PATHS.alive, { cache: 'no-store', signal: AbortSignal.timeout(SILENCE_MS) }).then(
        ({ status }) => {
          if (status !== 204) return;
          clearInterval(timer);
          resolve();
        },
        () => {},
      );
    }
    const timer = setInterval(knock, KNOCK_MS);
    knock();
  });
}

/** Beside the page, so that it also works under a proxy's own scheme and path. */
async function socketAddress(): Promise<string> {
  await appAnswers();
  return new URL(PATHS.socket, location.href).href.replace(/^http/, 'ws');
}

/** A guest's way to the inviting app. It comes back by itself until it is closed. */
export class Connection {
  readonly #socket = new ReconnectingSocket(socketAddress, null, {
    minReconnectionDelay: KNOCK_MS / 2,
    maxReconnectionDelay: 2 * KNOCK_MS,
    minUptime: BEAT_MS,
    maxEnqueuedMessages: 0,
  });
  readonly #timer: number;
  #unansweredSince: number | null = null;

  constructor(listener: Listener) {
    const socket = this.#socket;
    socket.addEventListener('open', () => {
      this.#unansweredSince = null;
      listener.opened();
    });
    socket.addEventListener('close', () => listener.closed());
    socket.addEventListener('message', ({ data }) => {
      const message = readMessage(toGuestSchema, String(data));
      this.#unansweredSince = null;
      if (message) listener.heard(message);
    });
    this.#timer = setInterval(() => {
      if (socket.readyState !== socket.OPEN) return;
      if (performance.now() - (this.#unansweredSince ?? Infinity) >= SILENCE_MS) socket.reconnect();
      else if (listener.beat()) this.#unansweredSince ??= performance.now();
    }, BEAT_MS);
  }

  send(message: FromGuest): void {
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#socket.close();
  }
}

/** Fills the browser's cache, so that the review and the dialogs still open once the inviter has left. */
export async function fetchWholePage(): Promise<void> {
  const files: string[] = await (await fetch(PATHS.files)).json();
  for (const file of files) await (await fetch(file)).blob();
}
