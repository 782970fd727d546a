import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { GUEST_LIMITS } from '#shared/contracts/guest.ts';
import { range } from '#shared/values.ts';
import { InviteService } from './invite-service.ts';

const [SECRET, KEY, OTHER] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
const SYNC = { type: 'sync', round: null, ply: 0, helpedIn: null, request: null };
const PATIENTLY = { timeout: 10_000 };
let folder: string;
let service: InviteService;
let port: number;
let events: unknown[];

function porterAt(known: number | null) {
  const memory = { value: { port: known }, change: (change) => Object.assign(memory.value, change) };
  return new InviteService({
    folder: join(folder, 'page'),
    address: '127.0.0.1',
    memory,
    tell: (event) => events.push(event),
  });
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'minroob-door-'));
  mkdirSync(join(folder, 'page/assets'), { recursive: true });
  writeFileSync(join(folder, 'page/index.html'), 'the page');
  writeFileSync(join(folder, 'private.js'), 'not the page');
  events = [];
  service = porterAt(null);
  port = (await service.open({ secret: SECRET, key: null })).value.port;
});

afterEach(async () => {
  await service.close();
  rmSync(folder, { recursive: true });
});

async function visitor(hello?: object) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`).on('error', () => {});
  const heard: unknown[] = [];
  socket.on('message', (data) => heard.push(JSON.parse(`${data}`)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const say = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  if (hello) say({ type: 'hello', secret: SECRET, key: KEY, name: 'Bo', ...hello });
  return { socket, heard, closed, say };
}

async function seatedGuest() {
  const before = events.length;
  const guest = await visitor({});
  await vi.waitFor(
    () => expect(events.slice(before)).toContainEqual({ type: 'guest-came', key: KEY, name: 'Bo' }),
    PATIENTLY,
  );
  return guest;
}

async function expectStillPlaying(guest) {
  events.length = 0;
  guest.say(SYNC);
  await vi.waitFor(() => expect(events).toEqual([{ type: 'guest-said', sync: SYNC }]), PATIENTLY);
}

it('serves the page and no other file', async () => {
  const statusOf = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;
  const paths = [
    '/',
    '/../private.js',
    '/assets/../../private.js',
    '/%2e%2e/private.js',
    '/..\\private.js',
    '/assets',
  ];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404, 404]);
});

it('gives the seat to the first who joins, and tells nobody else of the game', async () => {
  const looker = await visitor({ key: OTHER, name: null });
  await vi.waitFor(() => expect(looker.heard).toEqual([{ type: 'vacant' }]), PATIENTLY);
  const guest = await seatedGuest();
  const [wrong, third] = [await visitor({ secret: OTHER }), await visitor({ key: OTHER })];
  service.send('"news"');
  await Promise.all([looker, wrong, third].map(({ closed }) => closed));
  expect([looker.heard.slice(1), wrong.heard, third.heard]).toEqual(
    ['taken', 'unknown', 'taken'].map((why) => [{ type: 'refused', why }]),
  );

  const otherTab = await seatedGuest();
  await guest.closed;
  expect(guest.heard).toEqual(['news', { type: 'refused', why: 'elsewhere' }]);
  await service.close();
  await otherTab.closed;
  expect(otherTab.heard).toEqual([{ type: 'refused', why: 'left' }]);
  await expect(visitor()).rejects.toThrow('ECONNREFUSED');
});

it.each([
  ['is not JSON', ({ socket }) => socket.send('{')],
  ['plays without a seat', ({ say }) => say(SYNC)],
  ['asks for more than the contract has', ({ say }) => say({ type: 'openGame' })],
  [
    'is too long',
    ({ say }) => say({ type: 'hello', secret: 'a'.repeat(GUEST_LIMITS.messageBytes), key: KEY, name: null }),
  ],
  ['never shows the secret', () => {}],
])('ends a connection that %s, while the game goes on', async (_what, offend) => {
  const guest = await seatedGuest();
  const offender = await visitor();
  offend(offender);
  await offender.closed;
  expect(offender.heard).toEqual([]);
  await expectStillPlaying(guest);
});

it('ends a guest that sends too fast, and lets it come back', async () => {
  const guest = await seatedGuest();
  for (const _ of range(500)) guest.say(SYNC);
  await guest.closed;
  expect(events.length).toBeLessThan(3 * GUEST_LIMITS.messagesPerSecond);
  await expectStillPlaying(await seatedGuest());
});

it('keeps the guest, and room for it, in a crowd', async () => {
  const guest = await seatedGuest();
  const crowd = range(2 * GUEST_LIMITS.connections).map(() =>
    connect(port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  await vi.waitFor(
    () =>
      expect(crowd.filter(({ closed }) => closed).length).toBeGreaterThanOrEqual(GUEST_LIMITS.connections),
    PATIENTLY,
  );
  await expectStillPlaying(guest);
  await expectStillPlaying(await seatedGuest());
  for (const connection of crowd) connection.destroy();
});

it('comes back at its port, or at another if that is taken', async () => {
  const rival = porterAt(port);
  expect((await rival.open({ secret: SECRET, key: KEY })).value.port).not.toBe(port);
  await Promise.all([rival.close(), service.close()]);
  expect((await service.open({ secret: SECRET, key: KEY })).value.port).toBe(port);
});
