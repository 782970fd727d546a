import { expect } from '@playwright/test';
import { SCULPTURE_PUZZLES } from '#shared/puzzles/identity.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { countControls, expectFit } from './support/fit.ts';
import { CHROMIUM, cells, choose, load, PHONE, pick, test } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

const TABLE = { help: 'allowed', names: ['W'.repeat(40), 'نام خیلی بلند '.repeat(3).slice(0, 40)] };
const AROUND_CORNER = [1, 9, 10, 81, 82, 90, 91];
const MINES = [0, 1, 2, 60, 124];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height, language] of [
  [360, 560, 'en'],
  [360, 560, 'fa'],
  [640, 360, 'en'],
  [640, 360, 'fa'],
  [800, 600, 'en'],
  [800, 600, 'fa'],
  [360, 560, 'ar'],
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
      await page.keyboard.press('Escape');
      await page.locator('.tabs [aria-current="page"]').tap();
      await page.locator('.practice .tile').last().tap();
      await page.locator('.explanation').waitFor();
      await expectFit(page, 'practice');
      await page.keyboard.press('Enter');
      await page.locator('.explanation.wrong').waitFor();
      await expectFit(page, 'the reason in practice');
      await page.keyboard.press('Escape');
      await expectFit(page, 'an answered position');
      await visit('show-blocks', '[data-phase="playing"]');
      await page.keyboard.press('Escape');
      await expectFit(page, 'Blocks, paused');
      await expect(page.locator('.figures')).toBeInViewport({ ratio: 1 });
      const [menu, figures, tabs, hold] = await Promise.all(
        ['.well-menu', '.figures', '.tabs', '.hold'].map((part) => page.locator(part).boundingBox()),
      );
      expect(overlap(tabs, hold)).toBe(false);
      expect(overlap(menu, figures)).toBe(false);
      await page.locator('.well-menu .primary').tap();
      await page.locator('[data-phase="playing"]').waitFor();
      await page.setViewportSize({ width: height, height: width });
      await page.locator('[data-phase="paused"]').waitFor();
      await page.setViewportSize({ width, height });
      await visit('show-skins', '.sketch');
      if (width > height) await expect(page.locator('.sketch-column .row')).toBeInViewport({ ratio: 1 });
    });

    test('no state covers anything, and no press or card moves the boards', async ({ page, site }) => {
      const boards = () =>
        page
          .locator('.large-layer')
          .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
      await site.visit(page);
      const tally = { wins: [12, 10], draws: 0 };
      const computer = { seat: 2, level: 'expert' };
      await load(page, playAll(gameWith(5, [...MINES, 7, 33, 39, 58]), [31, 32, 37, 12]), {
        ...TABLE,
        tally,
        computer,
      });
      await expectFit(page, 'a series');
      const before = await boards();
      async function expectStill(where: string, shows: string) {
        await page.locator(shows).first().waitFor();
        await expectFit(page, where);
        expect(await boards(), where).toEqual(before);
      }
      const numbers = page.locator('.large-layer .number');
      await numbers.nth(0).tap();
      await expectStill('a pin', '.tag');
      await numbers.nth(1).tap();
      await expectStill('a comparison', '.tag.second');
      await page.keyboard.press('k');
      await expectStill('a first note', '.note-chips');
      await page.locator('.note-chips .button').tap();
      await page.keyboard.press('k');
      await expectStill('a note that is edited', '.note-card');
      await page.keyboard.press('Escape');
      await page.locator('.large-layer .unknown').first().tap();
      await expectStill('a half-made tap', '.tap-again');
      await choose(page, 'hint');
      await expectStill('a hint', '.explanation footer:not(.idle)');
      await page.keyboard.press('Escape');
      await pick(page, () => choose(page, 'open'), 'a rather long name for a file.minroob', 'no game');
      await page.getByRole('alert').waitFor();
      await expectFit(page, 'a notice');
      await choose(page, 'new');
      await expectFit(page, 'a notice in a dialog');
      await page.goBack();
      await page.locator('dialog').waitFor({ state: 'detached' });
      await page.locator('.notice .icon').tap();

      await load(page, playAll(gameWith(3, [18, 21, 26]), [2, 24, 18, 21]), {
        ...TABLE,
        computer: { seat: 2, level: 'easy' },
      });
      await choose(page, 'resign');
      await page.locator('dialog .danger, dialog .primary').tap();
      await page.locator('.result-screen').waitFor();
      await page.locator('.notice').waitFor();
      await expectFit(page, 'a result with a notice');
      await page.locator('.notice .icon').tap();

      await load(page, playAll(gameWith(9, AROUND_CORNER), [400, 0, ...AROUND_CORNER]), TABLE);
      await choose(page, 'review');
      await page.locator('.performances').waitFor();
      await page.locator('.overview .primary').tap();
      await page.locator('.overview .button:enabled:not(.icon, .primary)').first().tap();
      await page.locator('.explanation').waitFor();
      await expectFit(page, 'Why? in a review');
      await expect(page.locator('.overview')).toBeVisible();

      const figure = SCULPTURE_PUZZLES.filter(({ start }) => start.subtotals.length > 0).at(-1);
      await page.goto(`${site.url}#${figure.id}`);
      await page.locator('.puzzle-cover .primary, .subtotal').first().waitFor();
      if (await page.locator('.puzzle-cover').isVisible()) await page.locator('.puzzle-cover .primary').tap();
      await page.locator('.subtotal').first().waitFor();
      await expectFit(page, 'line totals');
    });
  });
