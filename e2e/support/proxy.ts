import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { type AddressInfo, connect } from 'node:net';

const PREFIX = '/play';

/** An HTTPS reverse proxy on loopback, which serves the port under a path of its own. */
export async function startProxy(port: number) {
  const options = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=friend.test -keyout - -out -'.split(' ');
  const pem = execFileSync('openssl', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const sockets = new Set();
  const server = createServer({ key: pem, cert: pem }, (incoming, response) => {
    if (!incoming.url.startsWith(`${PREFIX}/`)) return void response.writeHead(404).end();
    const path = incoming.url.slice(PREFIX.length);
    request({ host: '127.0.0.1', port, path }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.writeHead(502).end())
      .end();
  }).on('upgrade', ({ url, headers }, socket) => {
    const inner = connect(port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    inner.write(`GET ${url.slice(PREFIX.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [socket, inner],
      [inner, socket],
    ])
      sockets.add(from.on('error', () => to.destroy()).pipe(to));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `https://friend.test:${(server.address() as AddressInfo).port}${PREFIX}/`,
    /** As a lost Wi-Fi does: nothing more arrives, and nothing is closed. */
    goSilent() {
      for (const socket of sockets) socket.unpipe();
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close().closeAllConnections();
    },
  };
}
