import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { dayAfter, localDay } from '#shared/days.ts';
import { gameWith, playAll, saveText } from '#shared/testing/games.ts';
import { acceptImport, flatStrip } from './support/pictures.ts';
import { button, CHROMIUM, cells, choose, isStoredForOffline, load, pick, test } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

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
  site.dropped = /skins-.*js/;
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await choose(other, 'show-skins');
  await expect(other.locator('.sketch')).toBeVisible();
});

test('it can be installed, its first screen is under 200 kB, and only it has a service worker', async ({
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
  const hasWebPlatform = (folder: string) =>
    readdirSync(folder).some((name) => /serviceWorker/.test(readFileSync(`${folder}/${name}`, 'utf8')));
  expect(['out/web/assets', 'out/renderer/assets'].map(hasWebPlatform)).toEqual([true, false]);
});

test('Export for Tiled is one zip, whose references match its names', async ({ page, site }) => {
  const name = '~کاشی\u200cها 👩\u200d🎨';
  await site.visit(page);
  await choose(page, 'show-skins');
  await pick(page, () => button(page, 'Import Skin').click(), `${name}.png`, flatStrip(8));
  await acceptImport(page);
  await button(page, 'Rename').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export for Tiled').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual([`${name}-tiles.png`, `${name}.tsx`, `${name}.tmx`]);
  expect(strFromU8(files[`${name}.tsx`])).toContain(`source="${name}-tiles.png"`);
  expect(strFromU8(files[`${name}.tmx`])).toContain(`source="${name}.tsx"`);
});

test('a puzzle has a link, and Back leads from it to the list', async ({ page, site }) => {
  await site.visit(page);
  await page.goto(`${page.url()}#sculpture-faces-2`);
  await page.reload();
  await expect(page.locator('.puzzle-status')).toContainText('Six Faces 2');
  await page.goBack();
  await page.locator('.course .tile').nth(1).click();
  await expect(page).toHaveURL(/#course-used-up-2$/);
  await page.getByRole('button', { name: 'All Puzzles' }).click();
  await expect(page).not.toHaveURL(/#/);
  await page.goForward();
  await expect(page.locator('.puzzle-status')).toContainText('Puzzle 2');
});

test('a mistyped link, or one to a later day, says so and opens no puzzle', async ({ page, site }) => {
  await page.goto(`${site.url}#sculpture-faces-2`);
  await page.locator('.puzzle-status').waitFor();
  for (const [name, cause] of [
    ['code-2222-2222', 'typing mistake'],
    [`daily-${dayAfter(localDay(new Date()), 3)}`, 'not out yet'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${site.url}#${name}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.locator('.puzzle-list')).toBeVisible();
  }
  await page.locator('.daily .tile').first().click();
  await expect(page.locator('.clue-key')).toContainText('On a plus');
  await page.reload();
  await button(page, 'Start').click();
  await expect(page.locator('.live-solid')).toBeVisible();
});

test('a link opens its puzzle from any screen, also once the puzzles have been loaded', async ({
  page,
  site,
}) => {
  await site.visit(page);
  for (const [at, key] of ['Alt+Z', 'Alt+M', 'Alt+B', 'Alt+K'].entries()) {
    await page.keyboard.press(key);
    await expect(page).not.toHaveURL(/#/);
    await page.goto(`${site.url}#sculpture-faces-${at + 1}`);
    await expect(page.locator('.puzzle-status')).toContainText(`Six Faces ${at + 1}`);
  }
});
