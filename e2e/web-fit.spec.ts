import { expect } from '@playwright/test';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { countControls, expectFit } from './support/fit.ts';
import { CHROMIUM, cells, choose, load, PHONE, test } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

const TABLE = { help: 'allowed', names: ['W'.repeat(40), 'نام خیلی بلند '.repeat(3).slice(0, 40)] };
const MINES = [0, 1, 2, 60, 124];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height, language] of [
  [360, 560, 'en'],
  [360, 560, 'fa'],
  [640, 360, 'ar'],
] as const)
  test.describe(`at ${width}×${height} in ${language}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, locale: language, reducedMotion: 'reduce' });
    test.setTimeout(90_000);

    test('every screen fits, and every control’s middle is its own', async ({ page, site }) => {
      async function visit(command: string, shows: string) {
        await choose(page, command);
        await page.locator(shows).first().waitFor();
        await expectFit(page, command);
      }
      await site.visit(page);
      await expectFit(page, 'the welcome');
      await load(page, playAll(gameWith(5, MINES), [0, 31, 1, 32, 2]), TABLE);
      await expectFit(page, 'a decided game');
      await load(page, playAll(gameWith(4, [0, 1, 2, 60]), [0, 5]), TABLE);
      expect(await countControls(page)).toBeLessThanOrEqual(12);
      await visit('hint', '.explanation footer:not(.idle)');
      await page.keyboard.press('Escape');
      await page.keyboard.press('Comma');
      await page.locator('.earlier-move').waitFor();
      await expectFit(page, 'looking back');
      await visit('moves', '.timeline');
      await load(page, playAll(gameWith(3, [18, 21, 26]), [2, 24, 18, 21, 26]), TABLE);
      await page.locator('.result').waitFor();
      await expectFit(page, 'the result');
      await visit('close-cube', '.result-screen');
      await visit('review', '.performances');
      for (const dialog of ['new', 'recent-games', 'settings', 'how-to-play', 'progress']) {
        await visit(dialog, 'dialog[open]');
        await page.keyboard.press('Escape');
      }

      await visit('show-puzzles', '.course');
      await page.locator('.up-next .primary').tap();
      await page.locator('.puzzle-cover').waitFor();
      await expectFit(page, 'a puzzle’s cover');
      await page.locator('.puzzle-cover .primary').tap();
      await cells(page).first().waitFor();
      await expectFit(page, 'a puzzle');
      expect(await countControls(page)).toBeLessThanOrEqual(12);
      await page.keyboard.press('k');
      await page.locator('.note-card').waitFor();
      await expectFit(page, 'a note');
      await visit('show-blocks', '[data-phase="playing"]');
      await page.keyboard.press('Escape');
      await expectFit(page, 'Blocks, paused');
      await expect(page.locator('.figures')).toBeInViewport({ ratio: 1 });
      const [menu, figures, tabs, hold] = await Promise.all(
        ['.well-menu', '.figures', '.tabs', '.hold'].map((part) => page.locator(part).boundingBox()),
      );
      expect(overlap(tabs, hold)).toBe(false);
      if (height > width) expect(overlap(menu, figures)).toBe(false);
      await page.locator('.well-menu .primary').tap();
      await page.locator('[data-phase="playing"]').waitFor();
      await page.setViewportSize({ width: height, height: width });
      await page.locator('[data-phase="paused"]').waitFor();
      await page.setViewportSize({ width, height });
      await visit('show-skins', '.sketch');
      if (width > height) await expect(page.locator('.sketch-column .row')).toBeInViewport({ ratio: 1 });
    });
  });
