import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { startBlocks } from '#shared/blocks/game.ts';
import { formatSave, saveOf } from '#shared/minroob/files/save.ts';
import { matchAround } from '#shared/minroob/match.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { expectNoViolations } from './support/axe.ts';
import { flatStrip } from './support/pictures.ts';
import { CHROMIUM, choose, PHONE, swipe, test } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

const cells = (page: Page) => page.locator('.board.main .cell');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const saveText = (game, table = {}) => formatSave(saveOf({ ...matchAround(game), ...table }, 0));

async function pick(page: Page, open: () => Promise<void>, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function load(page: Page, game, table = {}) {
  await pick(page, () => choose(page, 'open'), 'game.minroob', saveText(game, table));
  await expect(cells(page)).toHaveCount(game.start.n ** 2);
}

async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

const isStoredForOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('both games play by touch, and go on offline after a reload', async ({ page, site, context }) => {
    await site.visit(page);
    await isStoredForOffline(page);
    await load(page, gameWith(4, [16, 17, 21, 40, 63]), {
      computer: { seat: 2, level: 'expert' },
      help: 'allowed',
    });
    site.stop();
    await context.setOffline(true);
    await page.reload();

    await swipe(page, '.board.main', -120, 10);
    await expect(page.locator('.board.mini').nth(1)).toContainClass('current');
    await cells(page).first().tap();
    await expect(page.locator('.score').first()).toHaveText('1');
    await expect(page.locator('.coach')).toContainText('Expert computer');

    await button(page, 'Blocks').tap();
    await page.locator('[data-phase="playing"]').waitFor();
    await swipe(page, '.well', 0, 130);
    const score = page.locator('[data-figure="score"] dd');
    await expect(score).toHaveText(/^[3-9]\d$/);
    await button(page, 'Skins').tap();
    await pick(page, () => button(page, 'Import Skin').tap(), 'Plum.png', flatStrip(8));
    await expect(page.getByRole('radio', { name: 'Plum' })).toBeChecked();

    await page.reload();
    await expect(page.locator('.score').first()).toHaveText('1');
    await button(page, 'Blocks').tap();
    await button(page, 'Resume').tap();
    await expect(score).toHaveText(/^[3-9]\d$/);
    await button(page, 'Skins').tap();
    await expect(page.getByRole('radio', { name: 'Plum' })).toBeChecked();
  });

  test('on a large cube the first tap only points, and fills the lens', async ({ page, site }) => {
    await site.visit(page);
    await load(page, gameWith(9, [40, 41]));
    for (const spot of [0, 39, 40]) await cells(page).nth(spot).tap();
    await expect(page.locator('.lens-sentence')).toContainText('17 unopened');
    await expect(page.locator('.state')).toHaveClass('state turn-1');
    await cells(page).nth(40).tap();
    await expect(cells(page).nth(40)).toContainClass('bomb');
  });

  test('on its side, the lesson shows its words and its boards together', async ({ page, site }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await site.visit(page);
    await choose(page, 'how-to-play');
    for (const part of ['.lesson-text', '.lesson-layers'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });

  test('everything is in view and clear of the notch, upright and on its side, in Persian too', async ({
    page,
    site,
    context,
  }) => {
    await site.visit(page);
    const devtools = await context.newCDPSession(page);
    await expectNoViolations(page, 'the game');
    await page.locator('[popovertarget]').tap();
    await expectNoViolations(page, 'the menu');
    await page.locator('[data-command="settings"]').tap();
    await page.getByRole('radio', { name: 'فارسی' }).check();
    await page.keyboard.press('Escape');
    for (const [width, height, insets] of [
      [360, 640, { top: 30, bottom: 20, left: 0, right: 0 }],
      [740, 360, { top: 0, bottom: 20, left: 44, right: 44 }],
    ] as const) {
      await page.setViewportSize({ width, height });
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      for (const [tab, parts] of [
        [1, ['.well', '.next', '.figures']],
        [0, ['.board.main', '.state', '.top-actions', '.tabs']],
      ] as const) {
        await page.locator('.tabs button').nth(tab).tap();
        for (const part of parts) {
          const box = await page.locator(part).boundingBox();
          const margins = [
            box.x - insets.left,
            box.y - insets.top,
            width - insets.right - box.x - box.width,
            height - insets.bottom - box.y - box.height,
          ];
          expect(Math.min(...margins), `${part} at ${width}`).toBeGreaterThanOrEqual(0);
        }
      }
    }
  });
});

test('a save passes through unchanged, by a shortcut that the browser leaves free', async ({
  page,
  site,
}) => {
  await site.visit(page);
  const [game, table] = [playAll(gameWith(3, [0, 5, 26]), [0, 1]), { names: ['Ann', 'مینا'] }];
  await load(page, game, table);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('ControlOrMeta+s'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(saveText(game, table));
  await page.keyboard.press('Alt+n');
  await expect(page.getByRole('dialog', { name: 'New Game' })).toBeVisible();
});

test('two tabs keep their own games, and a closed tab’s goes to Recent Games', async ({
  page,
  site,
  context,
}) => {
  await site.visit(page);
  await load(page, playAll(gameWith(3, [0, 1]), [0]));
  const other = await site.visit(await context.newPage());
  await load(other, playAll(gameWith(4, [0, 1]), [0]));
  for (const tab of [page, other]) await tab.reload();
  await expect(cells(page)).toHaveCount(9);
  await expect(cells(other)).toHaveCount(16);
  await other.close();
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  await choose(page, 'recent-games');
  await expect(page.locator('.recent-game').first()).toContainText('4×4×4');
});

test('with storage full or blocked, the player is told once and plays on', async ({
  page,
  site,
  context,
}) => {
  const blocked = await context.newPage();
  await blocked.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await site.visit(blocked);
  await site.visit(page);
  await fillStorage(page);
  for (const [tab, cause] of [
    [page, 'storage is full'],
    [blocked, 'does not let this site'],
  ] as const) {
    await load(tab, gameWith(3, [0, 1, 2]));
    await expect(tab.getByRole('alert')).toContainText(cause);
    await button(tab, 'Dismiss').click();
    for (const spot of [0, 1]) await cells(tab).nth(spot).click();
    await expect(tab.locator('.score')).toHaveText(['1', '1']);
    await expect(tab.getByRole('alert')).toHaveCount(0);
  }
});

test('an update waits until the player agrees, and keeps the game', async ({ page, site }) => {
  await site.visit(page);
  await isStoredForOffline(page);
  await load(page, gameWith(3, [0, 1]));
  site.release++;
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await button(page, 'Update').waitFor();
  await cells(page).first().click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(page.locator('.score')).toHaveText(['1', '0']);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});

test('a tab that did not ask for the update keeps all of its version', async ({ page, site, context }) => {
  await site.visit(page);
  await isStoredForOffline(page);
  const other = await site.visit(await context.newPage());
  site.release++;
  site.dropped = /SkinsScreen.*js/;
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await choose(other, 'show-skins');
  await expect(other.locator('.sketch')).toBeVisible();
});

test('large skins are kept, and take no room from the games', async ({ page, site }) => {
  await site.visit(page);
  await choose(page, 'show-skins');
  const strip = Buffer.concat([flatStrip(16), Buffer.alloc(3_000_000)]);
  for (const name of ['big', 'big 2']) {
    await pick(page, () => button(page, 'Import Skin').click(), 'big.png', strip);
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  }
  await page.reload();
  await choose(page, 'show-skins');
  await expect(page.getByRole('radio', { name: 'big' })).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a skin that the browser refuses to store is used, and the player is told', async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  await site.visit(page);
  await choose(page, 'show-skins');
  await pick(page, () => button(page, 'Import Skin').click(), 'Plum.png', flatStrip(8));
  await expect(page.getByRole('radio', { name: 'Plum' })).toBeChecked();
  await expect(page.getByRole('alert')).toContainText(/gone when the page closes.*storage is full/);
});

test('the menu pauses Blocks and takes the keys, and the game outlives its tab', async ({
  page,
  site,
  context,
}) => {
  await site.visit(page);
  const other = await site.visit(await context.newPage());
  await choose(other, 'show-blocks');
  await other.locator('[data-phase="playing"]').waitFor();
  await other.keyboard.press('Space');
  await other.locator('[popovertarget]').click();
  await other.keyboard.press('ArrowDown');
  await expect(other.locator('[data-command="new"]')).toBeFocused();
  await other.keyboard.press('Escape');
  await expect(other.locator('.page-menu')).toBeHidden();
  await expect(other.locator('.blocks')).toHaveAttribute('data-phase', 'paused');
  const score = await other.locator('[data-figure="score"] dd').innerText();
  expect(Number(score)).toBeGreaterThan(0);
  await other.close();
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  await choose(page, 'show-blocks');
  await expect(page.locator('[data-figure="score"] dd')).toHaveText(score);
});

test('it can be installed, its first screen is under 200 kB, and the desktop carries none of it', async ({
  page,
  site,
  context,
}) => {
  await context.route('**/sw.js', (route) => route.abort());
  await site.visit(page);
  const scripts = await page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/.*\.js$/.exec(name) ?? []),
  );
  const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(`out/web/${name}`)).length, 0);
  expect([bytes > 50_000, bytes <= 200_000], `${bytes} bytes`).toEqual([true, true]);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: 'standalone', start_url: './', icons: { length: 3 } },
  ]);
  const hasWebHost = (folder: string) =>
    readdirSync(folder).some((name) =>
      /serviceWorker|localStorage/.test(readFileSync(`${folder}/${name}`, 'utf8')),
    );
  expect(['out/web/assets', 'out/renderer/assets'].map(hasWebHost)).toEqual([true, false]);
});

test('a closed tab’s Blocks game stays stored while there is no room to move it', async ({ page, site }) => {
  await site.visit(page);
  const stored = JSON.stringify({ version: 1, game: { ...startBlocks('zen', 1, 'tab'), score: 77 } });
  await page.evaluate((text) => localStorage.setItem('minroob.blocks-2', text), stored);
  await fillStorage(page);
  await choose(page, 'show-blocks');
  await expect(page.locator('[data-figure="score"] dd')).toHaveText('77');
  expect(await page.evaluate(() => localStorage.getItem('minroob.blocks-2'))).toBe(stored);
});

test('the first tab’s game also goes to Recent Games once it is closed', async ({ page, site, context }) => {
  await site.visit(page);
  await load(page, playAll(gameWith(3, [0, 1]), [0]));
  const other = await site.visit(await context.newPage());
  await page.close();
  await other.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  await choose(other, 'recent-games');
  await expect(other.locator('.recent-game').first()).toContainText('3×3×3');
});
