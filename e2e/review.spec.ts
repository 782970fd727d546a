import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

/** The second move passes over two certain mines, and loses the game. */
const GAME = playAll(gameWith(3, [18, 21, 26]), [2, 24, 18, 21, 26]);

for (const theme of ['light', 'dark']) {
  test(`a review finds the blunder, proves the missed mine, and play goes on from it (${theme})`, async ({
    computer,
  }) => {
    computer.writeSettings({ theme });
    const app = await computer.launch(computer.writeGame(GAME));
    await app.button('Review Game').click();
    await expect(app.page.locator('.performances > div')).toContainText([
      'Luck -0.1 mines',
      'Luck 0.0 mines',
    ]);
    await expect(app.page.locator('.chances .cost')).toContainText(['-100%']);
    await app.page.locator('.move').nth(1).click();
    await expect(app.page.locator('.verdict')).toContainText(
      'Layer 3, row 1, column 1 was a certain mine. Player 2’s chance to win fell from 100% to 0%.',
    );
    await expect(app.page.locator('.board.main .advice-ring')).toBeVisible();
    await expectNoViolations(app.page, 'review');
    await app.button('Why?').click();
    await expect(app.page.locator('.explanation')).toContainText('The ringed one is a certain mine.');
    await app.button('Next').click();
    await expect(app.page.locator('.explanation')).toContainText('Only 2 cells are possible');
    await app.press('Escape');
    await app.button('Play from here').click();
    await app.play(18);
    await app.expectScores(0, 1);
    await app.menu('recent-games');
    await expect(app.page.locator('.recent-game')).toContainText(['Finished']);
  });
}

test('the board, the list and the rim follow the judged move, and Try Again hides the answer', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.menu('review');
  await app.page.locator('.performances').waitFor();
  await app.page.getByRole('slider').fill('0');
  await app.expectLayer(1);
  await app.press('Period');
  await app.expectLayer(3);
  await expect(app.page.locator('.earlier-move')).toContainText('Move 2 of 5');
  await expect(app.page.locator('.move[aria-current="true"] small')).toHaveText('2');
  await app.press('Comma', 'n');
  await expect(app.page.locator('.earlier-move')).toContainText('Move 2 of 5');

  const verdict = app.page.locator('.verdict');
  await app.button('Try Again').click();
  await expect(app.page.locator('.advice-ring')).toHaveCount(0);
  await expect(verdict).not.toContainText('Layer 3');
  await app.play(25);
  await expect(verdict).toContainText('No better');
  await app.play(21);
  await expect(verdict).toContainText('Found it: no move is better.');
  await app.expectScores(0, 0);
  await app.button('Done').click();
  await expect(verdict).toContainText('was a certain mine');
});

test('a review is kept with the game, and does not make it unsaved', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.menu('review');
  const figures = await app.page.locator('.performances').textContent();
  await app.expectTitle('game.minroob — Minroob');
  await app.quit();
  const again = await computer.launch();
  await again.menu('review');
  await expect(again.page.locator('.performances')).toHaveText(figures);
  expect(again.page.workers()).toEqual([]);
});

test('a long review judges the moves in view first, and can be cancelled', async ({ computer }) => {
  const mines = Array.from({ length: 1000 }, (_, at) => 2 * at);
  const app = await computer.launch(
    computer.writeGame({ ...gameWith(13, mines), moves: mines.flatMap((mine) => [mine + 1, mine]) }),
  );
  await app.menu('review');
  const judged = () => app.page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value);
  await expect(app.page.locator('.move').last().locator('.grade')).toBeVisible();
  await app.button('Cancel').click();
  await expect.poll(() => app.page.workers().length).toBe(0);
  const stoppedAt = await judged();
  await app.button('Continue').click();
  await expect.poll(judged).toBeGreaterThan(stoppedAt);
});
