import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { downloadElectron } from './download.ts';

const PARTS = ['first', 'second', 'third'];
const ZIP = `electron-v1.2.3-${process.platform}-${process.arch}.zip`;

let folder: string;
let servers = [];

async function addressOf(server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Sends each part once the last has been reported, and stalls after so many. */
async function useMirror(parts: number) {
  const progress = [];
  let sendNext = () => {};
  const mirror = createServer((_request, response) => {
    response.writeHead(200, { 'content-length': PARTS.join('').length });
    const left = PARTS.slice(0, parts);
    sendNext = () => left.length > 0 && response.write(left.shift());
    sendNext();
  });
  vi.stubEnv('ELECTRON_MIRROR', await addressOf(mirror));
  function onProgress(bytes: number) {
    progress.push(bytes);
    sendNext();
  }
  return { progress, onProgress };
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'minroob-download-'));
  writeFileSync(join(folder, 'package.json'), '{"version":"1.2.3"}');
  writeFileSync(
    join(folder, 'checksums.json'),
    JSON.stringify({ [ZIP]: createHash('sha256').update(PARTS.join('')).digest('hex') }),
  );
  for (const name of Object.keys(process.env).filter((name) => /proxy|electron|config$/i.test(name)))
    vi.stubEnv(name, undefined);
  vi.stubEnv('npm_config_userconfig', join(folder, 'npmrc'));
  vi.stubEnv('npm_config_globalconfig', join(folder, 'global-npmrc'));
  vi.stubEnv('electron_config_cache', join(folder, 'cache'));
});

afterEach(() => {
  for (const server of servers) server.close().closeAllConnections();
  servers = [];
  vi.unstubAllEnvs();
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

it('downloads through the proxy, and reports its progress', async () => {
  const { progress, onProgress } = await useMirror(PARTS.length);
  const port = Number(new URL(process.env.ELECTRON_MIRROR).port);
  let uses = 0;
  const proxy = createServer((_incoming, response) => {
    uses++;
    request({ host: '127.0.0.1', port }, (answer) =>
      answer.pipe(response.writeHead(200, answer.headers)),
    ).end();
  }).on('connect', (_request, socket) => {
    uses++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(port, '127.0.0.1').on('error', () => {}))
      .pipe(socket);
  });
  vi.stubEnv('HTTP_PROXY', await addressOf(proxy));
  await downloadElectron(folder, { idleMs: 30_000, onProgress });
  expect([uses, [...new Set(progress)]]).toEqual([1, [5, 11, 16]]);
});

it.each([
  ['HTTPS_PROXY', (host) => vi.stubEnv('HTTPS_PROXY', `http://${host}`)],
  ['HTTPS_PROXY without a scheme', (host) => vi.stubEnv('HTTPS_PROXY', host)],
  [
    'npm’s own settings',
    (host) => writeFileSync(join(folder, 'npmrc'), `https-proxy=http://ann:secret@${host}`),
  ],
])('asks the proxy in %s for a secure mirror, and says why that failed', async (_where, name) => {
  const asked = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  const mirror = (await addressOf(createServer())).replace('http:', 'https:');
  vi.stubEnv('ELECTRON_MIRROR', mirror);
  name(new URL(await addressOf(proxy)).host);
  await expect(downloadElectron(folder, { idleMs: 30_000, onProgress() {} })).rejects.toThrow(
    'fetch failed: ',
  );
  expect(asked).toEqual([new URL(mirror).host]);
});

it('names the setting that holds no address, and leaves no timer to wait for', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubEnv('HTTPS_PROXY', 'my proxy:port');
  await expect(downloadElectron(folder, { idleMs: 30_000, onProgress() {} })).rejects.toThrow(
    'HTTPS_PROXY is not an address',
  );
  expect(vi.getTimerCount()).toBe(0);
});

it('gives up when nothing more arrives', async () => {
  const { onProgress } = await useMirror(1);
  await expect(downloadElectron(folder, { idleMs: 300, onProgress })).rejects.toThrow('nothing arrived');
});
