import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { drawCode } from '#shared/puzzles/codes.ts';
import { endlessPuzzle } from '#shared/puzzles/identity.ts';
import { seededRandom } from '#shared/random.ts';
import { test as desktopTest, middleOf } from './support/app.ts';
import { button, CHROMIUM, cells, choose, pick, test } from './support/site.ts';

const BACKUP = 'shared/store/fixtures/v1/backup.json';
/** No call opens another cell. */
const ATTEMPT = {
  id: 'daily-2026-12-21',
  start: { n: 3, mines: [0, 2, 6, 8], opened: [26] },
  calls: [],
  marks: { mine: [], safe: [], since: {} },
  cursor: 0,
  ms: 5000,
  hints: 0,
  isRepeat: false,
  isOnTable: true,
};
const stored = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `minroob.${name}`);

async function openPuzzle(page: Page, site, attempt = null) {
  await site.visit(page);
  if (attempt)
    await page.evaluate(
      (text) => localStorage.setItem('minroob.puzzle', text),
      JSON.stringify({ version: 1, attempts: [attempt] }),
    );
  await choose(page, 'show-puzzles');
  await button(page, 'Resume').click();
  return page;
}

test.describe('on the site', () => {
  test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

  test('a tab that has slept through another’s calls loses none, and hides no mistake', async ({
    page,
    site,
    context,
  }) => {
    await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await openPuzzle(page, site, ATTEMPT);
    const other = await openPuzzle(await context.newPage(), site);
    await cells(other).nth(1).click();
    await expect(other.locator('.mistakes')).toContainText('1');
    for (const spot of [0, 2, 6, 8]) await cells(page).nth(spot).click();
    await expect.poll(async () => (await stored(page, 'progress'))?.solves[ATTEMPT.id].mistakes).toBe(1);
    await expect(page.locator('.result')).toContainText('1 mistake');
    await expect(other.locator('.result, .puzzle-list')).toBeVisible();
    await expect(page.getByRole('status').filter({ hasText: 'may erase' })).toHaveCount(1);
  });

  test('a puzzle’s marks, Start Over and one hint all survive a reload', async ({ page, site }) => {
    await openPuzzle(page, site, ATTEMPT);
    const reload = async () => {
      await page.reload();
      await button(page, 'Resume').click();
    };
    await cells(page).nth(0).click();
    await cells(page)
      .nth(2)
      .click({ modifiers: ['Shift'] });
    await page.keyboard.press('Delete');
    await choose(page, 'hint');
    await reload();
    await choose(page, 'hint');
    await choose(page, 'restart-puzzle');
    await expect(cells(page).nth(0)).toContainClass('unknown');
    await page.reload();
    for (const _ of [1, 2]) await choose(page, 'undo');
    await page.keyboard.press('Digit1');
    await expect(cells(page).nth(0)).toContainClass('bomb');
    await expect(cells(page).nth(2)).toContainClass('mark-mine');
    expect((await stored(page, 'puzzle')).attempts[0].hints).toBe(1);
  });

  test('two tabs paint one map, a dialog’s double click paints nothing, and Clear outlives a reload', async ({
    page,
    site,
    context,
  }) => {
    const tabs = [await site.visit(page), await site.visit(await context.newPage())];
    for (const tab of tabs) await choose(tab, 'show-skins');
    await tabs[0].getByRole('application').click({ position: { x: 5, y: 5 } });
    await tabs[1].getByRole('application').click({ position: { x: 60, y: 5 } });
    const { map } = await stored(page, 'sketch');
    expect(map.filled.slice(0, 12).filter(Boolean)).toHaveLength(2);
    await choose(page, 'about');
    const { x, y } = await middleOf(button(page, 'Close'));
    await page.mouse.dblclick(x, y);
    await button(page, 'Clear').click();
    await page.reload();
    await button(page, 'Undo').click();
    expect((await stored(page, 'sketch')).map).toEqual(map);
  });

  test('a restarted game of Blocks comes back after a reload', async ({ page, site }) => {
    await site.visit(page);
    await choose(page, 'show-blocks');
    await page.locator('[data-phase="playing"]').waitFor();
    for (const key of ['Space', 'Escape']) await page.keyboard.press(key);
    const score = await page.locator('[data-figure="score"] dd').innerText();
    await button(page, 'Restart').click();
    await page.reload();
    await page.getByRole('button', { name: 'Last Game' }).click();
    await expect(page.locator('[data-figure="score"] dd')).toHaveText(score);
  });

  test('a backup is restored, and written again with the same progress', async ({ page, site }) => {
    await site.visit(page);
    await pick(page, () => choose(page, 'restore'), 'cut.json', readFileSync(BACKUP).subarray(0, 500));
    await expect(page.getByRole('alert')).toContainText('cut short');
    await pick(page, () => choose(page, 'open'), 'mine.json', readFileSync(BACKUP));
    await button(page, 'Restore').click();
    await expect(page.locator('.notice')).toContainText(['Added']);
    await expect(page.locator('.notice')).toHaveCount(1);
    await expect(page.locator('.notice.good')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'back-up')]);
    const { progress, skins, scores } = JSON.parse(readFileSync(BACKUP, 'utf8'));
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
      progress,
      skins,
      scores: { restoredTotals: [{ againstComputer: scores.againstComputer }] },
    });
  });
});

desktopTest('the desktop restores a dropped backup once, and says what it added', async ({ computer }) => {
  const backup = JSON.parse(readFileSync(BACKUP, 'utf8'));
  const path = computer.write(
    'minroob-backup.json',
    JSON.stringify({ ...backup, settings: { version: 1, theme: 'dark' } }),
  );
  const app = await computer.launch();
  await app.drop(path);
  await expect(app.page.locator('.notice')).toContainText(
    /Added from the backup: \d+ games?, \d+ solved puzzles?/,
  );
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.drop(path);
  await expect(app.page.locator('.notice')).toContainText('already here');
  expect(computer.stored('progress')).toMatchObject(backup.progress);
});

desktopTest(
  'Load offers to restore a backup, and both of two attempts and maps can then be reached',
  async ({ computer }) => {
    const backup = JSON.parse(readFileSync(BACKUP, 'utf8'));
    const kind = { n: 3, grade: 'gentle' };
    const { id } = endlessPuzzle(kind, drawCode(kind, seededRandom('')));
    const withCalls = (...called) => ({
      version: 1,
      attempts: [
        { ...ATTEMPT, id, calls: called.map((cell) => ({ cell, says: 'mine', opensRuledOut: false })) },
      ],
    });
    const app = await computer.launch();
    const sketch = {
      version: 1,
      map: { ...backup.sketch.map, filled: backup.sketch.map.filled.map((is) => !is) },
    };
    for (const [at, more] of [{ puzzle: withCalls(0) }, { puzzle: withCalls(2, 6), sketch }].entries()) {
      await app.drop(computer.write(`${at}.json`, JSON.stringify({ ...backup, ...more })));
      await app.button('Restore').click();
      await expect(app.page.locator('.notice')).toContainText('1 unfinished puzzle');
      await app.button('Dismiss').click();
    }
    await app.menu('show-puzzles');
    await app.page.locator('.unfinished').first().click();
    for (const left of ['3', '2', '3']) {
      await expect(app.page.locator('.to-find .score')).toHaveText(left);
      await app.button('Other Attempt').click();
    }
    await app.menu('show-skins');
    await app.button('Other Map').click();
    await expect
      .poll(() => computer.stored('sketch'))
      .toMatchObject({ map: sketch.map, others: [backup.sketch.map] });
  },
);
