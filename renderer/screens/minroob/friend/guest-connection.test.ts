import { afterEach, expect, it, vi } from 'vitest';
import { TALK_MS } from '#shared/contracts/guest.ts';
import { Connection, retryDelay } from './guest-connection.ts';

function triesWithin(ms: number) {
  let tries = 0;
  for (let outage = 0; outage < ms; outage += retryDelay(outage)) tries++;
  return tries;
}

it('tries often at first, and about once a minute in a long outage', () => {
  expect(triesWithin(5000)).toBeGreaterThan(8);
  expect(triesWithin(2 * 3_600_000)).toBeLessThan(200);
});

/** Holds each answer for as long as the app does, and sends the pieces of it at these times. */
function proxy(...times: number[]) {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('fetch', async (_path, { signal }) => {
    const body = new ReadableStream({
      start(stream) {
        signal.addEventListener('abort', () => stream.error(new Error('given up')));
        const write = (text) => signal.aborted || stream.enqueue(new TextEncoder().encode(text));
        for (const time of times) setTimeout(() => write(' '), time);
        setTimeout(() => write('{"type":"quiet"}') || stream.close(), TALK_MS.hold + 1);
      },
    });
    return { body };
  });
  const seen = [];
  const send = () => void connection.send({ sync: { serial: 1, request: null } });
  const connection = new Connection({
    heard: () => seen.push('heard') && send(),
    failed: () => seen.push('failed'),
    retry: send,
  });
  send();
  return seen;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([0, TALK_MS.hold])(
  'sees no outage behind a proxy that sends one piece of a held answer at %i ms',
  async (time) => {
    const seen = proxy(time);
    await vi.advanceTimersByTimeAsync(3.5 * TALK_MS.hold);
    expect(seen).toEqual(['heard', 'heard', 'heard']);
  },
);

it('sees an outage within seconds when the beats stop', async () => {
  const seen = proxy(0, TALK_MS.beat);
  await vi.advanceTimersByTimeAsync(4.2 * TALK_MS.beat);
  expect(seen).toEqual(['failed']);
});
