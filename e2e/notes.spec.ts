import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

const GAME = playAll(gameWith(3, [13, 18, 26]), [0, 1, 3]);

test('a note is written across layers, shrinks, is compared, and outlasts a restart', async ({
  computer,
}) => {
  let app = await computer.launch(computer.writeGame(GAME));
  const cell = (index: number) => app.page.locator('.board.playable .cell').nth(index);
  await app.button('Group Note').click();
  for (const index of [4, 13, 18]) await cell(index).click();
  await app.page.getByRole('radio', { name: 'at least' }).check();
  await app.button('One mine more').click();
  await expectNoViolations(app.page, 'a note being written');
  await app.button('Done').click();
  await app.expectScores(0, 0);
  await expect(app.page.locator('.note-chips')).toContainText('at least 2 in 3');

  await cell(18).click();
  await expect(app.page.locator('.note-badge')).toHaveCount(2);
  await app.quit();
  app = await computer.launch();
  await app.page.getByRole('button', { name: 'at least 1 in 2' }).click();
  await cell(0).click();
  await expect(app.page.locator('.lens-needs')).toHaveText('A holds at least 1 B needs 1 mine');
  await expectNoViolations(app.page, 'a pinned note');
});

test('the odds that Why? lays out go with it', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME, { help: 'allowed' }));
  await app.coach('Why?');
  await app.page.locator('.board.playable .cell.odds').first().click();
  await expect(app.page.locator('.explanation')).toContainText('The ringed cell is');
  await app.button('Close').click();
  await expect(app.page.locator('.odds')).toHaveCount(0);
});
