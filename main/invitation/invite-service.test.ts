import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GUEST_LIMITS } from '#shared/contracts/guest.ts';
import { range } from '#shared/values.ts';
import { InviteService } from './invite-service.ts';

const [SECRET, KEY, OTHER, PUT_ASIDE] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(32));
const SYNC = { serial: null, round: null, ply: 0, helpedIn: null, request: null };
const PATIENTLY = { timeout: 10_000 };
let folder: string;
let service: InviteService;
let port: number;
let events: unknown[];

function serviceAt(known: number | null) {
  const memory = { value: { port: known }, change: (change) => Object.assign(memory.value, change) };
  return new InviteService({
    folder: join(folder, 'page'),
    address: '127.0.0.1',
    memory,
    tell: (event) => events.push(event),
    putAsideSecrets: () => [PUT_ASIDE],
  });
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'minroob-invite-'));
  mkdirSync(join(folder, 'page/assets'), { recursive: true });
  writeFileSync(join(folder, 'page/index.html'), 'the page');
  writeFileSync(join(folder, 'private.js'), 'not the page');
  events = [];
  service = serviceAt(null);
  port = (await service.open({ secret: SECRET, key: null })).value.port;
});

afterEach(async () => {
  await service.close('left');
  rmSync(folder, { recursive: true });
});

const messageOf = (fields = {}) =>
  JSON.stringify({ secret: SECRET, key: KEY, tab: KEY, isNewTab: true, name: 'Bo', sync: SYNC, ...fields });
const post = (body: string) => fetch(`http://127.0.0.1:${port}/talk`, { method: 'POST', body });
const answerTo = async (fields) => (await post(messageOf(fields))).json();
const refused = (why) => ({ type: 'refused', why });

/** Resolves once the request is held. */
async function seatedGuest(fields = {}) {
  const answer = (await post(messageOf(fields))).json();
  answer.catch(() => {});
  return { answer };
}

async function expectStillPlaying({ answer }) {
  service.send('"news"');
  expect(await answer).toBe('news');
}

it('serves the page under any path, and no other file', async () => {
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
  const mounted = ['/play/', '/a/b.c/', '/play/files', '/play/../../private.js'];
  expect(await Promise.all(mounted.map(statusOf))).toEqual([200, 200, 200, 404]);
});

it('gives the seat to the first who joins, and tells nobody else of the game', async () => {
  expect(await answerTo({ key: OTHER, name: null })).toEqual({ type: 'vacant' });
  const guest = await seatedGuest();
  expect(events).toEqual([
    { type: 'guest-came', key: KEY, name: 'Bo', port },
    { type: 'guest-said', sync: SYNC },
  ]);
  expect([await answerTo({ secret: OTHER }), await answerTo({ key: OTHER })]).toEqual([
    refused('unknown'),
    refused('taken'),
  ]);
  await expectStillPlaying(guest);

  const [first, second] = [await seatedGuest(), await seatedGuest({ tab: OTHER })];
  expect([await first.answer, await answerTo({ isNewTab: false })]).toEqual([
    refused('elsewhere'),
    refused('elsewhere'),
  ]);
  await service.close('quit');
  expect(await second.answer).toEqual(refused('quit'));
  await expect(post(messageOf())).rejects.toThrow();
});

it('has a last word for a guest who is between two requests, and notices one who has gone', async () => {
  await expectStillPlaying(await seatedGuest());
  await vi.waitFor(() => expect(events.at(-1)).toEqual({ type: 'guest-went' }), PATIENTLY);
  await expectStillPlaying(await seatedGuest());
  const closed = service.close('put-aside');
  expect(await answerTo({})).toEqual(refused('put-aside'));
  await closed;
});

it.each([
  ['is not JSON', '{'],
  ['asks for more than the contract has', messageOf({ type: 'openGame' })],
  ['is too long', messageOf({ secret: 'a'.repeat(GUEST_LIMITS.messageBytes) })],
])('ends a connection whose message %s, while the game goes on', async (_what, body) => {
  const guest = await seatedGuest();
  await expect(post(body)).rejects.toThrow();
  await expectStillPlaying(guest);
});

it('ends a connection that never shows the secret', async () => {
  const guest = await seatedGuest();
  const idler = connect(port, '127.0.0.1').resume();
  idler.write('POST /talk HTTP/1.1\r\nhost: here\r\ncontent-length: 200\r\n\r\n');
  await once(idler, 'close');
  await expectStillPlaying(guest);
});

it('turns away a guest that sends too fast, and lets it come back', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1e9);
  const statuses = [];
  for (const _ of range(GUEST_LIMITS.messagesPerSecond + 1)) statuses.push((await post(messageOf())).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
  clock.mockReturnValue(1e9 + 1001);
  await expectStillPlaying(await seatedGuest());
  clock.mockRestore();
});

it('holds strangers to the same rate, without using up the guest’s', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1e9);
  const statuses = [];
  for (const _ of range(GUEST_LIMITS.messagesPerSecond + 1))
    statuses.push((await post(messageOf({ secret: OTHER }))).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
  await expectStillPlaying(await seatedGuest());
  clock.mockRestore();
});

it('tells the guests of other games what became of theirs, also one who was away', async () => {
  expect(await answerTo({ secret: PUT_ASIDE })).toEqual(refused('put-aside'));
  await service.open({ secret: OTHER, key: KEY });
  await service.close('handed-on');
  expect(await answerTo({ secret: OTHER })).toEqual(refused('handed-on'));
  await vi.waitFor(() => expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow(), PATIENTLY);
  await service.open({ secret: SECRET, key: null });
  expect(await answerTo({ secret: OTHER })).toEqual(refused('handed-on'));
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
  const rival = serviceAt(port);
  expect((await rival.open({ secret: SECRET, key: KEY })).value.port).not.toBe(port);
  await Promise.all([rival.close('left'), service.close('left')]);
  expect((await service.open({ secret: SECRET, key: KEY })).value.port).toBe(port);
});
