import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { gameWith } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { clickCell } from '../drive/board.ts';
import { joinBy, launchChromium, linkOn, PHONE } from '../drive/guest.ts';
import { pressNative } from '../drive/native-input.ts';
import { check, ms, percentile } from './report.ts';
import { withGame } from './subjects.ts';

const MOVES = 40;
const OUTAGES_MS = [4500, 5200, 6100, 7300, 8000, 9400, 20_000];

/** Stands between the guest and the app. While it is down, connections go silent for good, as over a lost Wi-Fi. */
async function startRelay(
  port: number,
): Promise<{ port: number; setDown(isDown: boolean): void; stop(): void }> {
  let [isDown, outages] = [false, 0];
  const server = createServer((outer) => {
    const [inner, since] = [connect(port, '127.0.0.1'), isDown ? -1 : outages];
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ])
      from
        .setNoDelay()
        .on('error', () => {})
        .on('data', (data) => since === outages && to.write(data))
        .on('close', () => since === outages && to.destroy())
        .unref();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    setDown(down): void {
      [isDown, outages] = [down, outages + Number(down)];
    },
    stop: () => void server.close(),
  };
}

/** When the frame is made that shows the next change of turn. */
function nextTurnOn(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
        });
        observer.observe(document.querySelector('.state') as Element, { attributeFilter: ['class'] });
      }),
  );
}

async function timeMove(host: Page, guest: Page, cell: number): Promise<number> {
  await guest
    .locator('.layers .layerMask')
    .nth(Math.floor(cell / 25))
    .click();
  await sleep(600);
  const clicked = guest.evaluate(
    () =>
      new Promise<number>((resolve) =>
        addEventListener('click', ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), {
          once: true,
          capture: true,
        }),
      ),
  );
  const shown = [host, guest].map(nextTurnOn);
  await guest
    .locator('.board.main .cell')
    .nth(cell % 25)
    .click();
  return Math.max(...(await Promise.all(shown))) - (await clicked);
}

export async function benchGuest(): Promise<void> {
  const browser = await launchChromium();
  // No cell of it floods, and its last mine is never opened.
  const game = gameWith(
    5,
    range(125).filter((cell) => cell % 2 === 0),
  );
  await withGame(game, async ({ page: host }) => {
    await pressNative('ctrl+i');
    const link = new URL(await linkOn(host));
    const relay = await startRelay(Number(link.port));
    link.port = `${relay.port}`;
    const guest = await joinBy(link.href, await browser.newContext(PHONE));
    await guest.evaluate('globalThis.__name = (named) => named');

    const times: number[] = [];
    for (const move of range(MOVES)) {
      await clickCell(host, 2 * move + (move % 2));
      await guest.locator('.state.turn-2').waitFor();
      times.push(await timeMove(host, guest, 2 * move + 1 - (move % 2)));
    }
    const slow = percentile(times, 0.95);
    check('A guest’s move on both screens, 95th', ms(slow), '100 ms', slow <= 100);

    const returns: number[] = [];
    for (const outage of OUTAGES_MS) {
      relay.setDown(true);
      await sleep(outage);
      relay.setDown(false);
      const start = performance.now();
      await guest.waitForFunction(() => document.querySelector('[data-presence="here"]'));
      returns.push(performance.now() - start);
    }
    relay.stop();
    check(
      `A guest’s return, slowest of ${returns.length}`,
      ms(Math.max(...returns)),
      '2 s',
      Math.max(...returns) <= 2000,
    );
  });
  await browser.close();
}
