import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { clickCell } from '../tools/drive/board.ts';
import { joinBy, linkOn, ON_LOOPBACK } from '../tools/drive/guest.ts';
import { expect } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { handSeat, invite, MINES, play, test } from './support/friends.ts';
import { startProxy } from './support/proxy.ts';
import { button, CHROMIUM, choose, PHONE } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');
test.use({ ...PHONE, ignoreHTTPSErrors: true });

const NAME = '<b>Bo</b> & سارا';

async function refusalAt(browser: Browser, link: string) {
  const page = await browser.newPage();
  await page.goto(link);
  const text = await page.getByRole('alert').innerText();
  await expect(page.locator('.cell')).toHaveCount(0);
  await page.close();
  return text;
}

test('a friend joins on a phone, plays a whole game, reviews and saves it, and gets a rematch', async ({
  computer,
  context,
  browser,
}) => {
  const { app, link } = await invite(computer);
  expect(link).toMatch(/^http:\/\/friend\.test:\d+\/#[0-9a-f]{32}$/);
  await expectNoViolations(app.page, 'the invitation');
  const guest = await joinBy(link, context, NAME);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect(app.page.locator('.seat[data-player="2"]')).toContainText(`${NAME}Connected`);
  expect(await refusalAt(browser, link)).toContain('Someone else has already joined');
  expect(
    await refusalAt(
      browser,
      link.replace(/.$/, (last) => (last === '0' ? '1' : '0')),
    ),
  ).toContain('wrong or has ended');

  const pages: [Page, Page] = [app.page, guest];
  await app.expectTitle('● Your turn — Minroob');
  await play(pages, [1, 1]);
  await expect(guest).toHaveTitle('● Your turn — Minroob');
  await expect(guest.locator('.coach-line')).toContainText('Player 1');
  await expectNoViolations(guest, 'the guest’s game');
  for (const id of ['save', 'export-position', 'hint']) await app.expectEnabled(id, false);
  await expect(guest.locator('[data-command="save"]')).toBeDisabled();
  await expect(guest.locator('[data-command="new"]')).toHaveCount(0);
  await play(pages, [2, 13], [1, 0], [2, 26]);
  for (const page of pages) await expect(page.locator('.state')).toContainClass('win-2');

  await app.expectEnabled('save', true);
  const [download] = await Promise.all([
    guest.waitForEvent('download'),
    guest.locator('.result-screen').getByRole('button', { name: 'Save' }).tap(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.minroob\.json$/);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    start: { mines: MINES },
    moves: [1, 13, 0, 26],
  });
  await choose(guest, 'review');
  await expect(guest.locator('.review')).toBeVisible();
  await app.page.locator('.result-screen').getByRole('button', { name: 'Rematch' }).click();
  await button(guest, 'Accept').tap();
  for (const page of pages) await expect(page.locator('.state')).toContainClass('turn-2');

  await app.menu('new');
  await app.page.locator('dialog [type="submit"]').click();
  await expect(guest.locator('.coach-line')).toContainText('has put this game aside');
  await expect(app.page.locator('.invite-indicator')).toHaveCount(0);
  await expect
    .poll(() => fetch(link.replace('friend.test', '127.0.0.1')).then(Boolean, () => false))
    .toBe(false);
});

test('a take-back, hints and an early end need the other’s yes, and marks stay private', async ({
  computer,
  context,
}) => {
  const { app, link } = await invite(computer);
  const guest = await joinBy(link, context, 'Bo');
  const pages: [Page, Page] = [app.page, guest];
  await play(pages, [1, 13], [2, 1]);
  await app.cells.nth(0).click({ button: 'right' });
  await button(guest, 'Undo').tap();
  await expect(app.page.locator('.proposal')).toContainText('Bo asks to take back');
  await app.button('Decline').click();
  await expect(guest.locator('.passing-notice')).toContainText('said no');
  await button(guest, 'Undo').tap();
  await app.button('Accept').click();
  await expect(guest.locator('.passing-notice')).toHaveText('Player 1 agreed.');
  await expect(guest.locator('.layers .number')).toHaveCount(0);
  await expect(guest.locator('.mark-mine')).toHaveCount(0);

  await app.coach('Allow Hints');
  await button(guest, 'Accept').tap();
  await expect(app.page.locator('.passing-notice')).toContainText('Bo agreed.');
  for (const name of ['Coach', 'Hint']) await button(guest, name).tap();
  await expect(guest.locator('.explanation')).toContainText('%');
  await guest.keyboard.press('Escape');
  await play(pages, [2, 2], [1, 0]);
  await app.menu('end-early');
  await expect(app.state).toContainClass('turn-2');
  await button(guest, 'Accept').tap();
  for (const page of pages) await expect(page.locator('.state')).toContainClass('win-1');
});

test('a reload and a killed app lead back to the game, and a move made meanwhile is played once', async ({
  computer,
  context,
}) => {
  const { app, link } = await invite(computer);
  const guest = await joinBy(link, context);
  await play([app.page, guest], [1, 1]);
  await guest.reload();
  await expect(guest.locator('.state')).toContainClass('turn-2');
  await app.kill();
  await expect(guest.locator('.coach-line')).toContainText('Reconnecting');
  await clickCell(guest, 13);
  await expect(guest.locator('.coach-line')).toContainText(
    'Your move waits to be sent: layer 2, row 2, column 2',
  );
  await expect(guest.locator('.state')).not.toContainText('Your turn');
  const again = await computer.launch(ON_LOOPBACK);
  await again.expectScores(0, 1);
  await expect(guest.locator('.seat[data-player="1"]')).toContainText('Connected');
  expect(computer.stored('game').game.save.moves).toEqual([1, 13]);

  await guest.close();
  await expect(again.state).toContainText('Not connected');
  await again.menu('invite');
  await handSeat(again, 'Easy computer');
  await again.play(0);
  await expect.poll(() => computer.stored('game').game.save.moves.length).toBe(4);
  expect(JSON.stringify([computer.stored('game'), computer.stored('recent-games')])).not.toContain(
    link.split('#')[1],
  );
});

test('a new invitation does not pass on the last guest’s name', async ({ computer, context }) => {
  const { app, link } = await invite(computer);
  await (await joinBy(link, context, 'Bo')).close();
  await expect(app.page.locator('.coach-line')).toContainText('Your move. Bo will see it');
  await app.menu('invite');
  await handSeat(app, 'A New Invitation');
  await expect.poll(() => linkOn(app.page)).not.toBe(link);
  const guest = await joinBy(await linkOn(app.page), context);
  await expect(guest.locator('.seat[data-player="2"]')).toContainText('Player 2You');
});

for (const isLikeNginx of [false, true])
  test(`the page works behind a proxy, without its last slash and over a silent link (buffering, and sending its path on: ${isLikeNginx})`, async ({
    computer,
    context,
  }) => {
    const { app, link } = await invite(computer);
    const { port, hash } = new URL(link);
    const proxy = await startProxy(Number(port), isLikeNginx, isLikeNginx);
    try {
      const guest = await joinBy(proxy.address + hash, context);
      await play([app.page, guest], [1, 1]);
      await expect(guest.locator('.state')).toContainClass('turn-2');
      proxy.goSilent();
      await clickCell(guest, 13);
      await expect(app.page.locator('.state .score')).toHaveText(['0', '1'], { timeout: 20_000 });
      await button(guest, 'Resign').tap();
      await guest.locator('dialog .primary').tap();
      await expect(app.state).toContainClass('win-1');
    } finally {
      proxy.stop();
    }
  });

test('New Game invites, and cancelling stops listening; the site says that it cannot', async ({
  computer,
  site,
  page,
}) => {
  const app = await computer.launch(ON_LOOPBACK);
  await app.menu('new');
  await app.page.getByRole('radio', { name: 'Invite a friend' }).check();
  await app.button('Invite a Friend').click();
  const link = await app.page.locator('.invite-link').innerText();
  expect((await fetch(link)).status).toBe(200);
  await app.button('Cancel Invitation').click();
  await expect.poll(() => fetch(link).then(Boolean, () => false)).toBe(false);
  await app.expectEnabled('save', true);

  await site.visit(page);
  await choose(page, 'invite');
  await expect(page.getByRole('dialog')).toContainText('The desktop app can');
});
