import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { saveText } from '#shared/testing/games.ts';
import { launchChromium } from '../../tools/drive/guest.ts';
import { PROJECT_ROOT } from '../../tools/runtime/shell.ts';

const FOLDER = '/any/sub-path/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webmanifest': 'application/manifest+json',
};

export { CHROMIUM, PHONE } from '../../tools/drive/guest.ts';

/** The built site, served from a sub-path of this machine. */
export class Site {
  url = '';
  /** Changing it changes the service worker, as a new release does. */
  release = 1;
  /** A file that later releases no longer have. */
  dropped: RegExp | null = null;
  readonly #server = createServer(async (request, response) => {
    const name = request.url?.startsWith(FOLDER)
      ? request.url.slice(FOLDER.length).split('?')[0] || 'index.html'
      : 'none';
    const body = await readFile(join(PROJECT_ROOT, 'out/web', name)).catch(() => null);
    if (this.dropped?.test(name)) return void response.writeHead(404).end();
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(name === 'sw.js' ? this.#serviceWorker(`${body}`) : body);
  });

  #serviceWorker(built: string) {
    const listed = built.replace(/\{url:"([^"]+)",revision:[^}]+\},/g, (entry, url) =>
      this.dropped?.test(url) ? '' : entry,
    );
    return `${listed}\n// ${this.release}`;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async visit(page: Page) {
    await page.goto(this.url);
    await page.locator('.board.main').waitFor();
    return page;
  }
}

export const test = base.extend<{ site: Site }>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
});

export async function choose(page: Page, command: string) {
  await page.locator('[popovertarget]').click();
  await page.locator(`[data-command="${command}"]`).click();
}

/** A real touch, from the middle of an element. */
export async function swipe(page: Page, selector: string, dx: number, dy: number) {
  const box = await page.locator(selector).boundingBox();
  const at = (share: number) => [
    { x: box.x + box.width / 2 + dx * share, y: box.y + box.height / 2 + dy * share },
  ];
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await devtools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: at(0),
    timestamp: start,
  });
  for (const share of [0.5, 1]) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: at(share),
      timestamp: start + share / 25,
    });
  }
  await devtools.send('Input.dispatchTouchEvent', {
    type: 'touchEnd',
    touchPoints: [],
    timestamp: start + 1 / 25,
  });
}

export const cells = (page: Page) => page.locator('.board.main .cell');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function pick(page: Page, open: () => Promise<void>, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function load(page: Page, game, table = {}) {
  await pick(page, () => choose(page, 'open'), 'game.minroob', saveText(game, table));
  await expect(cells(page)).toHaveCount(game.start.n ** 2);
}

export const isStoredForOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);
