import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, middleOf, test } from './support/app.ts';

const GAME = playAll(gameWith(5, [0, 1, 2, 124]), [0, 1]);

test('the second half of a double click never reaches the board', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  const doubleClick = async (element) => {
    await element.hover();
    const { x, y } = await middleOf(element);
    await app.page.mouse.dblclick(x, y);
  };
  const before = await app.cube();
  await app.press('Comma');
  await doubleClick(app.page.getByRole('button', { name: 'Back to the latest' }));
  expect(await app.cube()).toEqual(before);

  await app.drop(computer.writeGame(gameWith(2, [0]), {}, 'other.minroob'));
  await expect(app.cells).toHaveCount(4);
  await app.menu('recent-games');
  await doubleClick(app.button('Resume'));
  await expect(app.cells).toHaveCount(25);
  expect(await app.cube()).toEqual(before);
  await app.play(2);
  await app.expectScores(2, 1);
});

test('while looking back a click plays nothing, and points to the way on', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.cells.nth(20).click({ button: 'right' });
  await app.press('Comma');
  await expect(app.page.locator('.mark-mine')).toHaveCount(0);
  await app.cells.nth(2).click();
  await expect(app.button('Play from here')).toContainClass('pointed-out');
  await app.expectScores(1, 0);
  await app.expectTitle('game.minroob • unsaved — Minroob');
  await app.menu('new');
  await app.button('Start Game').click();
  await app.menu('recent-games');
  await expect(app.page.locator('.recent-game')).toContainText([/Player 1 1Player 2 1.*2 moves/]);
  await app.button('Remove').click();
  await expect(app.page.locator('.recent-game')).toHaveCount(0);
  await app.button('Put Back').click();
  await expect(app.page.locator('.recent-game')).toHaveCount(1);
});

test('a slow click with a mouse is a move, not a mark', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.cells.nth(2).click({ delay: 800 });
  await app.expectScores(2, 1);
});

test('after a game is started by keyboard, the keys are the board’s', async ({ computer }) => {
  const app = await computer.launch();
  await app.button('New Game').press('Enter');
  await app.button('Start Game').press('Enter');
  await expect(app.page.locator('.board.main')).toBeFocused();
  await app.press('ArrowRight', 'Enter');
  await expect(app.state).toHaveClass('state turn-2');
});
