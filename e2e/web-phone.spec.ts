import { expect } from '@playwright/test';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { expectNoViolations } from './support/axe.ts';
import { acceptImport, flatStrip } from './support/pictures.ts';
import {
  button,
  CHROMIUM,
  cells,
  choose,
  isStoredForOffline,
  load,
  PHONE,
  pick,
  swipe,
  test,
} from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch makes the cells larger, and a tap can be set to pencil', async ({ page, site, context }) => {
    await site.visit(page);
    await load(page, gameWith(7, [0]));
    const narrow = () =>
      page
        .locator('.large-layers')
        .evaluate(({ style }) => Number.parseFloat(style.getPropertyValue('--narrow')));
    const [before, devtools] = [await narrow(), await context.newCDPSession(page)];
    await cells(page).first().hover();
    const fingers = (type: string, ...xs: number[]) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
      });
    await fingers('touchStart', 170, 230);
    await fingers('touchMove', 120, 280);
    await fingers('touchEnd');
    await expect.poll(narrow).toBeGreaterThan(1.2 * before);

    await choose(page, 'settings');
    await page.getByLabel('A tap pencils').check();
    await page.goBack();
    await cells(page).nth(24).tap();
    await expect(cells(page).nth(24)).toContainClass('mark-mine');
    await expect(page.locator('.large-layers .number')).toHaveCount(0);
  });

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

    await choose(page, 'view-one');
    await swipe(page, '.board.main', -120, 10);
    await expect(page.locator('.board.mini').nth(1)).toContainClass('current');
    await cells(page).first().tap();
    await expect(page.locator('.score').first()).toHaveText('1');
    await expect(page.locator('.coach-line')).toContainText('Expert computer');

    await button(page, 'Blocks').tap();
    await page.locator('[data-phase="playing"]').waitFor();
    await swipe(page, '.well', 0, 130);
    const score = page.locator('[data-figure="score"] dd');
    await expect(score).toHaveText(/^[3-9]\d$/);
    await button(page, 'Skins').tap();
    await pick(page, () => button(page, 'Import Skin').tap(), 'Plum.png', flatStrip(8));
    await acceptImport(page);
    await expect(page.getByRole('radio', { name: 'Plum' })).toBeChecked();

    await page.reload();
    await expect(page.getByRole('radio', { name: 'Plum' })).toBeChecked();
    await button(page, 'Minroob').tap();
    await expect(page.locator('.score').first()).toHaveText('1');
    await button(page, 'Blocks').tap();
    await button(page, 'Resume').tap();
    await expect(score).toHaveText(/^[3-9]\d$/);
  });

  test('on a large cube the first tap only points', async ({ page, site }) => {
    await site.visit(page);
    await load(page, gameWith(9, [40, 41]));
    for (const spot of [0, 39, 40]) await cells(page).nth(spot).tap();
    await expect(page.locator('.tap-again')).toBeVisible();
    await expect(page.locator('.state')).toHaveClass('state turn-1');
    await cells(page).nth(40).tap();
    await expect(cells(page).nth(40)).toContainClass('bomb');
  });

  test('on a small tablet the players’ names have their room', async ({ page, site }) => {
    await page.setViewportSize({ width: 800, height: 600 });
    await site.visit(page);
    const overflows = await page
      .locator('.seat-status')
      .evaluateAll((lines) => lines.map((line) => line.scrollWidth - line.parentElement.clientWidth));
    expect(Math.max(...overflows)).toBeLessThanOrEqual(0);
  });

  test('on its side, the note under the board is in view', async ({ page, site }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await site.visit(page);
    await load(page, gameWith(9, [40, 41]));
    await cells(page).first().tap();
    await expect(page.locator('.tap-again')).toBeInViewport({ ratio: 1 });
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
        [2, ['.well', '.next', '.figures']],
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

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test('a puzzle is played with the switch under the thumb', async ({ site, page }) => {
    await site.visit(page);
    await button(page, 'Puzzles').tap();
    await page.locator('.course .tile').first().tap();
    await page.locator('.puzzle-cover .primary').tap();
    const cube = page.locator('.large-layers .cell');
    await cube.nth(24).tap();
    await button(page, 'All Mines').tap();
    await expect(cube.nth(13)).toContainClass('bomb');
    await expect(button(page, 'Safe')).toBeInViewport({ ratio: 1 });
    await button(page, 'Safe').tap();
    await cube.nth(26).tap();
    await expect(page.locator('.tap-again')).toBeVisible();
    await cube.nth(26).tap();
    await expect(cube.nth(26)).toContainClass('number');
    await expect(page.locator('.puzzle-status')).toContainText('0 mistakes');
  });

  test('a review is stepped through with arrows, and Why? explains a guess', async ({ page, site }) => {
    await site.visit(page);
    await load(page, playAll(gameWith(3, [18, 21, 26]), [2, 24, 18, 21, 26]));
    await button(page, 'Review Game').tap();
    await page.locator('.performances').waitFor();
    await expect(page.locator('.move-list')).toBeHidden();
    for (const move of [5, 4, 3, 2, 1]) {
      await button(page, 'Previous Move').tap();
      await expect(page.locator('.earlier-move')).toContainText(`Move ${move} of 5`);
    }
    await button(page, 'Why?').tap();
    await expect(page.locator('.explanation')).toContainText('11%');
  });
});
