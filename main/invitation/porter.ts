import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { Doorway, GuestEvent } from '#shared/contracts/bridge.ts';
import type { Visit } from '#shared/minroob/visit.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { PageFiles } from '../page/page-files.ts';
import { rankAddresses } from './addresses.ts';
import { Door } from './door.ts';

/** Below the ports that systems lend out to outgoing connections, so that a restart finds its own free. */
const PORTS = [20_000, 32_000] as const;
const PORTS_TRIED = 20;
const EVERY_ADDRESS = '0.0.0.0';

interface Post {
  readonly folder: string;
  /** The one address to use; empty for all. */
  readonly address: string;
  readonly memory: StoredDocument<{ readonly port: number | null }>;
  readonly tell: (event: GuestEvent) => void;
}

/** Opens and closes the door, each time at the same port if that is free, so that a link outlasts a restart. */
export class Porter {
  readonly #post: Post;
  #door: Door | null = null;
  #last: Promise<unknown> = Promise.resolve();

  constructor(post: Post) {
    this.#post = post;
  }

  open(visit: Pick<Visit, 'secret' | 'key'>): Promise<Result<Doorway>> {
    return this.#inTurn(async () => {
      const { address } = this.#post;
      try {
        this.#door ??= await this.#listen();
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        return address && code !== 'EADDRINUSE'
          ? fail('addressUnusable', { address })
          : fail('system', { detail: message });
      }
      this.#door.expect(visit);
      const isOne = address !== '' && address !== EVERY_ADDRESS && address !== '::';
      const addresses = isOne ? [{ address, network: '' }] : rankAddresses(networkInterfaces());
      return succeed({
        port: this.#door.port as number,
        addresses,
        isGuestPresent: this.#door.isGuestPresent,
      });
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#door?.close();
      this.#door = null;
    });
  }

  send(text: string): void {
    this.#door?.send(text);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#last.then(work, work);
    this.#last = done;
    return done;
  }

  async #listen(port = this.#post.memory.value.port ?? randomInt(...PORTS), tries = 1): Promise<Door> {
    const { folder, address, memory, tell } = this.#post;
    const door = new Door(new PageFiles(folder, "connect-src 'self'"), tell);
    try {
      await door.listen(address || EVERY_ADDRESS, port);
    } catch (error) {
      // Windows says EACCES of a port that it has set aside.
      const isTaken = ['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (isTaken && tries < PORTS_TRIED) return this.#listen(randomInt(...PORTS), tries + 1);
      throw error;
    }
    if (port !== memory.value.port) memory.change({ port });
    return door;
  }
}
