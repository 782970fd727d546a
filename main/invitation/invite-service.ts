import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { GuestEvent, InviteEndpoint } from '#shared/contracts/bridge.ts';
import type { Parting } from '#shared/contracts/guest.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { serialQueue } from '#shared/values.ts';
import { PageFiles } from '../page/page-files.ts';
import { rankAddresses } from './addresses.ts';
import { InviteServer } from './invite-server.ts';

/** Below the ports that systems lend out to outgoing connections, so that a restart finds its own free. */
const PORTS = [20_000, 32_000] as const;
const PORTS_TRIED = 20;
const EVERY_ADDRESS = '0.0.0.0';

interface InviteOptions {
  readonly folder: string;
  /** The one address to use; empty for all. */
  readonly address: string;
  readonly memory: Pick<StoredDocument<{ readonly port: number | null }>, 'value' | 'change'>;
  readonly tell: (event: GuestEvent) => void;
}

/** Opens and closes the server, each time at the same port if that is free, so that a link outlasts a restart. */
export class InviteService {
  readonly #options: InviteOptions;
  #server: InviteServer | null = null;
  readonly #inTurn = serialQueue();

  constructor(options: InviteOptions) {
    this.#options = options;
  }

  open(visit: Pick<Invitation, 'secret' | 'key' | 'port'>): Promise<Result<InviteEndpoint>> {
    return this.#inTurn(async () => {
      const { address } = this.#options;
      try {
        this.#server ??= await this.#listen(visit.port);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        return address && code !== 'EADDRINUSE'
          ? fail('addressUnusable', { address })
          : fail('system', { detail: message });
      }
      this.#server.expect(visit);
      const isOne = address !== '' && address !== EVERY_ADDRESS && address !== '::';
      const addresses = isOne ? [{ address, network: '' }] : rankAddresses(networkInterfaces());
      return succeed({
        port: this.#server.port as number,
        addresses,
        isGuestPresent: this.#server.isGuestPresent,
      });
    });
  }

  close(why: Parting): Promise<void> {
    return this.#inTurn(async () => {
      await this.#server?.close(why);
      this.#server = null;
    });
  }

  send(text: string): void {
    this.#server?.send(text);
  }

  async #listen(
    port = this.#options.memory.value.port ?? randomInt(...PORTS),
    tries = 1,
  ): Promise<InviteServer> {
    const { folder, address, memory, tell } = this.#options;
    const server = new InviteServer(new PageFiles(folder, "connect-src 'self'"), tell);
    try {
      await server.listen(address || EVERY_ADDRESS, port);
    } catch (error) {
      // Windows says EACCES of a port that it has set aside.
      const isTaken = ['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (isTaken && tries < PORTS_TRIED) return this.#listen(randomInt(...PORTS), tries + 1);
      throw error;
    }
    if (port !== memory.value.port) memory.change({ port });
    return server;
  }
}
