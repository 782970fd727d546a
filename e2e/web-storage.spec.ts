import { expect, type Page } from '@playwright/test';
import { startBlocks } from '#shared/blocks/game.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { middleOf } from './support/app.ts';
import { acceptImport, flatStrip } from './support/pictures.ts';
import { button, CHROMIUM, cells, choose, load, pick, test } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

/** Returns once the other tab has let go of its slot. */
async function expectOnlyTab(page: Page) {
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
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
  await expectOnlyTab(page);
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

test('large skins are kept, and take no room from the games', async ({ page, site }) => {
  await site.visit(page);
  await choose(page, 'show-skins');
  const strip = Buffer.concat([flatStrip(16), Buffer.alloc(3_000_000)]);
  for (const name of ['big', 'big 2']) {
    await pick(page, () => button(page, 'Import Skin').click(), 'big.png', strip);
    await acceptImport(page);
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
  await acceptImport(page);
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
  await expectOnlyTab(page);
  await choose(page, 'show-blocks');
  await expect(page.locator('[data-figure="score"] dd')).toHaveText(score);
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
  await expectOnlyTab(other);
  await choose(other, 'recent-games');
  await expect(other.locator('.recent-game').first()).toContainText('3×3×3');
});

test('two tabs follow each other’s settings and skins', async ({ page, site, context }) => {
  await site.visit(page);
  await choose(page, 'show-skins');
  const other = await site.visit(await context.newPage());
  await choose(other, 'show-skins');
  await pick(page, () => button(page, 'Import Skin').click(), 'Plum.png', flatStrip(8));
  await acceptImport(page);
  await expect(other.getByRole('radio', { name: 'Plum' })).toBeChecked();
  await button(other, 'Rename').click();
  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(other.locator('.skin-list')).not.toContainText('Plum');
  await other.getByRole('textbox').press('Enter');
  await choose(other, 'theme-dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.reload();
  await choose(page, 'show-skins');
  await expect(page.getByRole('radio', { name: 'Meadow' })).toBeChecked();
  await expect(page.locator('.skin-list')).not.toContainText('Plum');
});

test('the click that closes the menu is no move, and the first move asks for lasting storage', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute('data-asked', true);
  });
  await site.visit(page);
  await page.locator('[popovertarget]').click();
  const { x, y } = await middleOf(cells(page).nth(20));
  await page.mouse.click(x, y);
  await expect(page.locator('.page-menu')).toBeHidden();
  await expect(page.locator('.layers .unknown')).toHaveCount(125);
  await expect(page.locator('body')).not.toHaveAttribute('data-asked');
  await cells(page).nth(20).click();
  await expect(page.locator('body')).toHaveAttribute('data-asked');
});
