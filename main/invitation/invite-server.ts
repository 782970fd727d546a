import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import rawBody from 'raw-body';
import type { GuestEvent } from '#shared/contracts/bridge.ts';
import { fromGuestSchema, GUEST_LIMITS, PATHS, readMessage } from '#shared/contracts/guest.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import type { PageFile, PageFiles } from '../page/page-files.ts';
import { GuestAuth, type Partings } from './guest-auth.ts';

/** Under a proxy's path without its last slash, the page's files would be looked for one folder too high. */
const ADD_SLASH =
  "/(\\/|\\.html)$/.test(location.pathname)||location.replace(location.pathname+'/'+location.search+location.hash)";

function withSlashAdded({ body, headers }: PageFile): PageFile {
  const allowed = `script-src 'sha256-${createHash('sha256').update(ADD_SLASH).digest('base64')}'`;
  return {
    body: Buffer.from(`${Buffer.from(body)}`.replace('<head>', () => `<head><script>${ADD_SLASH}</script>`)),
    headers: {
      ...headers,
      'content-security-policy': headers['content-security-policy'].replace('script-src', allowed),
    },
  };
}

/** A proxy may send its own path on, so only the end of one counts. Any address that a browser goes to is the page. */
function ownPathOf({ url = '', headers }: IncomingMessage): string {
  const [path] = url.split('?');
  const isPage = headers.accept?.startsWith('text/html') || path.endsWith('/');
  return isPage ? '/' : (/(\/assets)?\/[^/]*$/.exec(path)?.[0] ?? path);
}

/** The server of an invitation: the guest's page, and the requests by which the guest is checked and heard. */
export class InviteServer {
  readonly #files: PageFiles;
  readonly #tell: (event: GuestEvent) => void;
  readonly #server: Server;
  /** The oldest first. */
  readonly #connections = new Set<Duplex>();
  #seated: Duplex | undefined;
  readonly #partings: Partings;
  /** Of the latest invitation. */
  auth: GuestAuth | null = null;

  constructor(files: PageFiles, tell: (event: GuestEvent) => void, partings: Partings) {
    this.#partings = partings;
    this.#files = files;
    this.#tell = tell;
    const timeouts = {
      headersTimeout: GUEST_LIMITS.requestMs,
      requestTimeout: GUEST_LIMITS.requestMs,
      connectionsCheckingInterval: 1000,
    };
    this.#server = createServer(
      timeouts,
      (request, response) => void this.#serve(request, response).catch(() => response.destroy()),
    )
      .on('connection', (connection) => this.#count(connection))
      // A connection that could not be accepted is no reason to end the app.
      .on('error', () => {});
  }

  get port(): number | null {
    return (this.#server.address() as AddressInfo | null)?.port ?? null;
  }

  async listen(host: string, port: number): Promise<void> {
    await once(this.#server.listen({ host, port, exclusive: true }), 'listening');
  }

  /** Ends any other invitation. */
  expect({ secret, key }: Pick<Invitation, 'secret' | 'key'>): GuestAuth {
    if (this.auth?.secret === secret && !this.auth.isClosed) return this.auth;
    void this.auth?.close('handed-on');
    this.auth = new GuestAuth(secret, key, this.#tell, this.#partings);
    return this.auth;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #count(connection: Duplex): void {
    this.#connections.add(connection.on('close', () => this.#connections.delete(connection)));
    const others = [...this.#connections].filter((other) => other !== this.#seated && !other.destroyed);
    if (others.length > GUEST_LIMITS.connections) others[0].destroy();
  }

  async #talk(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await rawBody(request, { limit: GUEST_LIMITS.messageBytes, encoding: true });
    const message = readMessage(fromGuestSchema, body);
    if (!message) return void response.destroy();
    // The last asks a proxy to pass on each part of the answer as it comes.
    response.setHeaders(
      new Map(
        Object.entries({
          'content-type': 'application/json',
          'cache-control': 'no-store, no-transform',
          'x-accel-buffering': 'no',
        }),
      ),
    );
    if (this.auth?.hear(message, response, this.port as number)) this.#seated = request.socket;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method } = request;
    const path = ownPathOf(request);
    if (method === 'POST' && path === `/${PATHS.talk}`) return this.#talk(request, response);
    // An asset's name changes with its content.
    const caching = path.startsWith('/assets/') ? 'max-age=604800, immutable' : 'no-store';
    const headers = {
      'cache-control': caching,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    };
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { connection: 'close' }).end();
    if (path === `/${PATHS.files}`)
      return void response
        .writeHead(200, { ...headers, 'content-type': 'application/json' })
        .end(JSON.stringify(await this.#files.assets()));
    const found = await this.#files.read(path);
    const file = found && (path === '/' || path === '/index.html') ? withSlashAdded(found) : found;
    response.writeHead(file ? 200 : 404, file ? { ...headers, ...file.headers } : {}).end(file?.body);
  }
}
