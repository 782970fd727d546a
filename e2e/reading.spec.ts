import { readFileSync } from 'node:fs';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

/** The middle cell, 62, shows 3. One of those mines is found. */
const GAME = playAll(gameWith(5, [37, 63, 87, 124]), [63, 62]);

test('pointing at a number lights its neighbours everywhere and explains it in the lens', async ({
  computer,
}) => {
  computer.chooseView('one');
  const app = await computer.launch(computer.writeGame(GAME));
  await app.press('3');
  await app.cells.nth(12).hover();
  await expect(app.page.locator('.lens-sentence')).toHaveText('3 around, 1 found 2 among 25 possible');
  await expect(app.page.locator('.lens figcaption')).toHaveText(['Layer 2', 'Layer 3', 'Layer 4']);
  await expect(app.page.locator('.lens .face').nth(14)).toContainClass('user1');
  await expect(app.page.locator('.layer:has(.halo) b')).toHaveText(['2', '4']);
  const [halo, first] = [
    await app.page.locator('.board.main .halo').boundingBox(),
    await app.cells.nth(6).boundingBox(),
  ];
  expect(halo).toEqual({ ...first, width: 3 * first.width, height: 3 * first.height });
  await app.press('Home', 'ArrowLeft');
  await expect(app.page.locator('.lens-sentence')).toContainText('No number touches it');
  await expect(app.page.locator('.layer:has(.halo) b')).toHaveText(['2']);
});

test('numbers can count the unfound mines, keep their true class, and fade when used up', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.press('3', 'u');
  await expect(app.cells.nth(12)).toHaveText('2');
  await expect(app.cells.nth(12)).toContainClass('number-3');
  await app.play(37, 87);
  await app.press('3', 'u');
  await expect(app.cells.nth(12)).toHaveText('3');
  await expect(app.cells.nth(12)).toContainClass('spent');
});

test('slicing another way keeps the cursor’s cell, and leaves the save as it is', async ({ computer }) => {
  const path = computer.writeGame(gameWith(3, [5, 7]));
  const app = await computer.launch(path);
  await app.press('ArrowDown', 'ArrowRight', 'ArrowRight');
  await app.menu('slice-column');
  await app.expectLayer(3);
  await app.press('Enter');
  await expect(app.cells.nth(3)).toContainClass('bomb');
  await app.menu('slice-row');
  await app.expectLayer(2);
  await app.menu('save');
  await expect
    .poll(() => JSON.parse(readFileSync(path, 'utf8')))
    .toMatchObject({ moves: [5], currentLayer: 0 });
});

test('pencil marks come by right-click, long press or key, are kept, and a move against one is pressed twice', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [0, 26])));
  await app.press('m', 'm');
  await app.cells.nth(1).click({ button: 'right' });
  await app.touch(app.cells.nth(2), () => expect(app.cells.nth(2)).toContainClass('mark-mine'));
  await app.quit();
  const again = await computer.launch();
  await expect(again.page.locator('.board.main [class*="mark-"]')).toHaveClass([
    /mark-safe/,
    /mark-mine/,
    /mark-mine/,
  ]);
  await expect(again.state).toHaveClass('state turn-1');
  await again.cells.nth(0).click();
  await expect(again.page.locator('.dock')).toContainText('You pencilled it safe');
  await again.expectScores(0, 0);
  await again.cells.nth(0).click();
  await again.expectScores(1, 0);
});

test('the move list and timeline step through a game, and playing on keeps the original', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(2, [0, 1, 2]), [0, 1, 7, 2])));
  await app.button('Moves').click();
  await app.page.locator('.move').first().click();
  await app.expectScores(1, 0);
  await app.button('Back to the latest').click();
  await app.expectScores(1, 2);
  await app.page.locator('.move').first().click();
  await app.page.getByRole('slider', { name: 'Timeline' }).press('ArrowRight');
  await app.expectScores(1, 1);
  await app.button('Play from here').click();
  await app.play(2);
  await expect(app.state).toHaveClass('state win-1');
  await app.menu('recent-games');
  await expect(app.page.locator('.recent-game')).toContainText([/Player 1 1Player 2 2.*Finished/]);
});

test('wins add up across rematches', async ({ computer }) => {
  const app = await computer.launch(
    computer.writeGame(playAll(gameWith(2, [0]), [0]), { tally: { wins: [1, 3], draws: 0 } }),
  );
  await app.button('Result').click();
  await expect(app.page.locator('.result')).toContainText('Games won: Player 1 (2), Player 2 (3).');
  await app.button('Rematch').click();
  await expect(app.page.locator('.result')).toHaveCount(0);
  await expect(app.page.locator('.seat-wins')).toHaveText(['2', '3']);
});

test('the lesson is played through, guides after a miss, and ends in an open-start game', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.button('How to Play').click();
  const cells = app.page.locator('.board.lesson .cell');
  await expect(cells).toHaveCount(27);
  await app.press('Enter', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await cells.nth(24).click();
  await expect(app.page.getByText('Not that one')).toBeVisible();
  for (const cell of [18, 21, 26]) await cells.nth(cell).click();
  await expect(app.page.getByText('When one number is not enough')).toBeVisible();
  for (const cell of [9, 15, 18]) await cells.nth(cell).click();
  await expect(app.page.getByText('A fuller ring is a better bet')).toBeVisible();
  await cells.nth(12).click();
  await expect(app.page.getByText('the best bet, though it missed')).toBeVisible();
  await expect(app.page.locator('.layers .unknown')).toHaveCount(125);
  await app.page.locator('.dialog-actions .primary').click();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect(app.page.locator('.welcome')).toHaveCount(0);
  await expect(app.page.locator('.layers .number')).toHaveCount(15);
});

test('a move sounds unless muted, and animates unless motion is reduced', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [0, 1, 2, 3])));
  await app.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounds += '.';
      start.call(this, when);
    };
  });
  await app.menu('mute');
  await expect.poll(() => app.menuItem('mute')).toMatchObject({ checked: true });
  await app.play(0);
  await app.page
    .locator('.flight')
    .evaluate((flight) => Promise.all(flight.getAnimations().map(({ finished }) => finished)));
  await expect(app.page.locator('body')).not.toHaveAttribute('data-sounds');
  await app.menu('mute');
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.play(1);
  await expect(app.page.locator('body')).toHaveAttribute('data-sounds');
  await expect(app.page.locator('.flight')).toHaveCount(0);
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
