import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { GuestEvent } from '#shared/contracts/bridge.ts';
import { GUEST_LIMITS, PATHS } from '#shared/contracts/guest.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import type { PageFiles } from '../page/page-files.ts';
import { GuestAuth } from './guest-auth.ts';

/** For a request to arrive whole. */
const REQUEST_MS = 5000;
/** For a last word to reach the guest. */
const PARTING_MS = 1000;

/** The server of an invitation: the guest's page, and the socket on which the guest is checked and heard. */
export class InviteServer {
  readonly #files: PageFiles;
  readonly #tell: (event: GuestEvent) => void;
  readonly #server: Server;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: GUEST_LIMITS.messageBytes });
  /** The oldest first. */
  readonly #connections = new Set<Duplex>();
  readonly #connectionOf = new WeakMap<WebSocket, Duplex>();
  #seated: Duplex | undefined;
  #auth: GuestAuth | null = null;

  constructor(files: PageFiles, tell: (event: GuestEvent) => void) {
    this.#files = files;
    this.#tell = tell;
    const timeouts = {
      headersTimeout: REQUEST_MS,
      requestTimeout: REQUEST_MS,
      connectionsCheckingInterval: 1000,
    };
    this.#server = createServer(
      timeouts,
      (request, response) => void this.#serve(request, response).catch(() => response.destroy()),
    )
      .on('connection', (connection) => this.#count(connection))
      .on('upgrade', (request, connection, head) => this.#upgrade(request, connection, head))
      // A connection that could not be accepted is no reason to end the app.
      .on('error', () => {});
  }

  get port(): number | null {
    return (this.#server.address() as AddressInfo | null)?.port ?? null;
  }

  get isGuestPresent(): boolean {
    return this.#auth?.isGuestPresent ?? false;
  }

  async listen(host: string, port: number): Promise<void> {
    await once(this.#server.listen({ host, port, exclusive: true }), 'listening');
  }

  /** Ends any other invitation. */
  expect({ secret, key }: Pick<Invitation, 'secret' | 'key'>): void {
    if (this.#auth?.secret === secret) return;
    this.#auth?.close();
    this.#auth = new GuestAuth(secret, key, this.#tell, (socket) => {
      this.#seated = this.#connectionOf.get(socket);
    });
  }

  send(text: string): void {
    this.#auth?.send(text);
  }

  close(): void {
    this.#auth?.close();
    this.#auth = null;
    this.#server.close();
    this.#server.closeAllConnections();
    const parting = [...this.#connections];
    setTimeout(() => {
      for (const connection of parting) connection.destroy();
    }, PARTING_MS).unref();
  }

  #count(connection: Duplex): void {
    this.#connections.add(connection.on('close', () => this.#connections.delete(connection)));
    const others = [...this.#connections].filter((other) => other !== this.#seated && !other.destroyed);
    if (others.length > GUEST_LIMITS.connections) others[0].destroy();
  }

  #upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    const auth = this.#auth;
    if (!auth || request.url !== `/${PATHS.socket}`) connection.destroy();
    else
      this.#sockets.handleUpgrade(request, connection, head, (socket) => {
        this.#connectionOf.set(socket, connection);
        auth.admit(socket);
      });
  }

  async #serve({ method, url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = url.split('?');
    // An asset's name changes with its content.
    const caching = path.startsWith('/assets/') ? 'max-age=604800, immutable' : 'no-store';
    const headers = {
      'cache-control': caching,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    };
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { connection: 'close' }).end();
    if (path === `/${PATHS.alive}`) return void response.writeHead(204, headers).end();
    if (path === `/${PATHS.files}`)
      return void response
        .writeHead(200, { ...headers, 'content-type': 'application/json' })
        .end(JSON.stringify(await this.#files.assets()));
    const file = await this.#files.read(path);
    response.writeHead(file ? 200 : 404, file ? { ...headers, ...file.headers } : {}).end(file?.body);
  }
}
