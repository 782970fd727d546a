import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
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
/** For a last word to reach a guest who is here, and one who is away and has lost their seat or their game. */
const PARTING_MS = { here: 1000, away: 2 * 60_000 };
const EVERY_ADDRESS = '0.0.0.0';

interface InviteOptions {
  readonly folder: string;
  /** The one address to use; empty for all. */
  readonly address: string;
  readonly memory: Pick<StoredDocument<{ readonly port: number | null }>, 'value' | 'change'>;
  readonly tell: (event: GuestEvent) => void;
  putAsideSecrets(): readonly string[];
}

/** Opens and closes the server, each time at the same port if that is free, so that a link outlasts a restart. */
export class InviteService {
  readonly #options: InviteOptions;
  #server: InviteServer | null = null;
  readonly #handedOn: string[] = [];
  readonly #inTurn = serialQueue();

  constructor(options: InviteOptions) {
    this.#options = options;
  }

  open(invitation: Pick<Invitation, 'secret' | 'key' | 'port'>): Promise<Result<InviteEndpoint>> {
    return this.#inTurn(async () => {
      const { address } = this.#options;
      try {
        this.#server ??= await this.#listen(invitation.port);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        return address && code !== 'EADDRINUSE'
          ? fail('addressUnusable', { address })
          : fail('system', { detail: message });
      }
      const { isGuestPresent } = this.#server.expect(invitation);
      const isOne = address !== '' && address !== EVERY_ADDRESS && address !== '::';
      const addresses = isOne ? [{ address, network: '' }] : rankAddresses(networkInterfaces());
      return succeed({
        port: this.#server.port as number,
        addresses,
        isGuestPresent,
      });
    });
  }

  close(why: Parting): Promise<void> {
    return this.#inTurn(async () => {
      const auth = this.#server?.auth;
      if (!auth) return;
      if (why === 'handed-on') this.#handedOn.push(auth.secret);
      const told = auth.close(why).then(() => true);
      const isTold = auth.isGuestPresent && (await Promise.race([told, sleep(PARTING_MS.here, false)]));
      const stop = (): void => {
        if (this.#server?.auth !== auth) return;
        this.#server.close();
        this.#server = null;
      };
      if (isTold || !auth.hasGuest || why === 'quit' || why === 'left') stop();
      // The pause lets the answer leave.
      else
        void Promise.race([
          told.then(() => sleep(PARTING_MS.here)),
          sleep(PARTING_MS.away, false, { ref: false }),
        ]).then(stop);
    });
  }

  send(text: string): void {
    this.#server?.auth?.send(text);
  }

  async #listen(
    port = this.#options.memory.value.port ?? randomInt(...PORTS),
    tries = 1,
  ): Promise<InviteServer> {
    const { folder, address, memory, tell, putAsideSecrets } = this.#options;
    const server = new InviteServer(new PageFiles(folder, "connect-src 'self'"), tell, () => [
      ...putAsideSecrets().map((secret) => [secret, 'put-aside'] as const),
      ...this.#handedOn.map((secret) => [secret, 'handed-on'] as const),
    ]);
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
