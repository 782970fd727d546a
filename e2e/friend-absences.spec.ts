import { once } from 'node:events';
import { createServer } from 'node:net';
import { gameWith } from '#shared/testing/games.ts';
import { clickCell } from '../tools/drive/board.ts';
import { joinBy, linkOn, ON_LOOPBACK } from '../tools/drive/guest.ts';
import { expect } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { expectFit } from './support/fit.ts';
import { handSeat, invite, play, test } from './support/friends.ts';
import { button, CHROMIUM, PHONE } from './support/site.ts';

test.skip(!CHROMIUM, 'needs chromium on the PATH, or MINROOB_CHROMIUM');
test.use(PHONE);

test('another game asks first, and the friend’s page comes back when theirs is resumed', async ({
  computer,
  context,
}) => {
  const { app, link } = await invite(computer);
  const guest = await joinBy(link, context, 'Bo');
  await play([app.page, guest], [1, 1]);
  const other = computer.writeGame(gameWith(4, [0]), {}, 'other.minroob');
  await app.drop(other);
  await expectNoViolations(app.page, 'the question');
  await app.button('Cancel').click();
  await expect(app.cells).toHaveCount(9);
  await app.drop(other);
  await app.button('Leave the Game').click();
  await expect(app.cells).toHaveCount(16);
  await expect(guest.locator('.coach-line')).toContainText('has put this game aside');
  await expect(guest.locator('.state')).not.toContainText('Your turn');
  await clickCell(guest, 0);

  await app.menu('recent-games');
  await app.button('Resume').click();
  await expect(guest.locator('.state')).toContainText('Your turn');
  await play([app.page, guest], [2, 13]);
  await app.expectScores(0, 1);
  await app.menu('invite');
  await handSeat(app, 'Someone Here');
  await expect(guest.locator('.coach-line')).toContainText('has given your seat to someone else');
});

test('a quit is announced, and a port that is taken afterwards is owned up to', async ({
  computer,
  context,
}) => {
  const { app, link } = await invite(computer);
  const guest = await joinBy(link, context, 'Bo');
  await app.quit();
  await expect(guest.locator('.coach-line')).toContainText('has closed Minroob');
  const rival = createServer((socket) => socket.destroy());
  await once(rival.listen(Number(new URL(link).port), '127.0.0.1'), 'listening');
  try {
    const again = await computer.launch(ON_LOOPBACK);
    await again.menu('invite');
    await expect(again.page.getByRole('dialog')).toContainText('Another program has taken port');
    await handSeat(again, 'A New Invitation');
    await joinBy(await linkOn(again.page), context);
  } finally {
    rival.close();
  }
});

test('each hears of the other while away from the table, and a guest who missed the end gets it', async ({
  computer,
  context,
}) => {
  const { app, link } = await invite(computer);
  let guest = await joinBy(link, context, 'Bo');
  await play([app.page, guest], [1, 1], [2, 2], [1, 3]);
  await app.menu('show-puzzles');
  await expect(guest.locator('.coach-line')).toContainText('is on another screen');
  await button(guest, 'Undo').tap();
  await expect(app.page.locator('.proposal')).toContainText('their last move, and yours after it');
  await expectFit(guest, 'a request');
  await button(guest, 'Withdraw').tap();
  await expect(app.page.locator('.proposal')).toHaveCount(0);

  await guest.close();
  await app.menu('show-minroob');
  await expect(app.state).toContainText('Not connected');
  await app.menu('undo');
  await app.button('Withdraw').click();
  await app.menu('resign');
  await app.page.locator('dialog .primary').click();
  guest = await context.newPage();
  await guest.goto(link);
  await expect(guest.locator('.state')).toContainClass('win-2');
  await expect(guest.locator('.result')).toContainText('save it before');

  await app.menu('rematch');
  await button(guest, 'Accept').tap();
  await expect(app.state).toContainClass('turn-2');
  await app.menu('resign');
  await button(guest, 'Resign').tap();
  await guest.locator('dialog .primary').tap();
  await expect(app.state).toContainClass('win-1');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
});

test('a request outranks a half-made tap and a note', async ({ computer, context }) => {
  const { app, link } = await invite(computer);
  const guest = await joinBy(link, context, 'Bo');
  await play([app.page, guest], [1, 1]);
  await guest.setViewportSize({ width: 360, height: 560 });
  await guest.locator('.large-layers .unknown').first().tap();
  await expect(guest.locator('.dock')).toContainText('Tap again');
  await app.menu('undo');
  await expect(guest.locator('.dock .proposal')).toBeVisible();
  await guest.keyboard.press('k');
  await expectFit(guest, 'a request over a note');
  await button(guest, 'Decline').tap();
  await expect(guest.locator('.note-card')).toBeVisible();
});
