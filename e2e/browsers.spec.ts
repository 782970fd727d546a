import { mergeTests } from '@playwright/test';
import { gameWith } from '#shared/testing/games.ts';
import { linkOn, ON_LOOPBACK } from '../tools/drive/guest.ts';
import { test as desktopTest, expect } from './support/app.ts';
import { test as siteTest } from './support/site.ts';
import { ENGINES, OtherBrowser } from './support/webdriver.ts';

const test = mergeTests(desktopTest, siteTest);
test.setTimeout(180_000);

async function playTheSite(browser: OtherBrowser, url: string) {
  await browser.driver.get(url);
  await browser.click('.dock .primary');
  await browser.find('.board.near .number');
  await browser.click('.board.main .unknown');
  await browser.find('.move-ring, .after-2');
  await browser.press('h');
  await expect.poll(() => browser.text('.explanation-words')).toMatch(/mine/);

  await browser.click('.tabs button', 1);
  await browser.click('.course .tiles button');
  await browser.click('.puzzle-cover .primary');
  await browser.click('.large-layers .cell', 13);
  await browser.find('.large-layers .bomb');

  await browser.click('.tabs button', 2);
  await browser.find('.blocks[data-phase="playing"]');
  await browser.press(' ');
  await expect.poll(() => browser.text('[data-figure="score"] dd')).not.toBe('0');
  await browser.press('m');
  const score = await browser.text('[data-figure="score"] dd');
  await browser.driver.navigate().refresh();
  await browser.find('.blocks[data-phase="paused"]');
  expect(await browser.text('[data-figure="score"] dd')).toBe(score);
  expect((await (await browser.find('.well-menu')).getRect()).height).toBeLessThan(450);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a move, a hint, a puzzle and Blocks, reloads, and joins as a guest`, async ({
    site,
    computer,
  }) => {
    const browser = await OtherBrowser.start(engine);
    try {
      await playTheSite(browser, site.url);
      const app = await computer.launch(computer.writeGame(gameWith(3, [0, 4, 26])), ON_LOOPBACK);
      await app.play(0);
      await app.menu('invite');
      await browser.driver.get(await linkOn(app.page, engine.insecureLoopback));
      await app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].setBounds({ x: 1120, y: 600, width: 800, height: 600 }),
      );
      await browser.click('.join-card .primary');
      await browser.click('.board.main .cell', 4);
      await app.expectScores(1, 1);
      expect(await browser.driver.executeScript('return isSecureContext')).toBe(false);
    } finally {
      await browser.stop();
    }
  });
}
