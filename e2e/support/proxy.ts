import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';

const PREFIX = '/play';

/** An HTTPS reverse proxy on loopback, which serves the port under a path of its own and knows no WebSocket. */
export async function startProxy(port: number, holdsAnswersBack: boolean, sendsPathOn: boolean) {
  const options = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=friend.test -keyout - -out -'.split(' ');
  const pem = execFileSync('openssl', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  let dropsRequests = 0;
  const server = createServer({ key: pem, cert: pem }, (incoming, response) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith(PREFIX)) return void response.writeHead(404).end();
    if (method === 'POST' && dropsRequests-- > 0) return;
    const inner = request(
      { host: '127.0.0.1', port, method, headers, path: sendsPathOn ? url : url.slice(PREFIX.length) || '/' },
      async (answer) => {
        if (!holdsAnswersBack) return void answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        const whole = await answer.toArray().catch(() => []);
        response.writeHead(answer.statusCode, answer.headers).end(Buffer.concat(whole));
      },
    );
    incoming.pipe(inner.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `https://friend.test:${(server.address() as AddressInfo).port}${PREFIX}`,
    /** As a lost Wi-Fi does: the next request gets no answer, and nothing is closed. */
    goSilent() {
      dropsRequests = 1;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
