import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

test('the first launch is a playable classic game with a note that goes for good', async ({ computer }) => {
  const app = await computer.launch();
  await expect(app.cells).toHaveCount(25);
  await expect(app.page.locator('.layers .board.mini .cell.unknown')).toHaveCount(125);
  await expect(app.page.locator('.layers .board.mini .layerMask')).toHaveCount(5);
  await expect(app.state).toContainText('15 mines left');
  await app.cells.nth(12).click();
  await expect(app.state).toHaveClass('state turn-2');
  await expect(app.page.getByText('Here you want the mines')).toHaveCount(0);
  await app.quit();
  const again = await computer.launch();
  await expect(again.cells.nth(12)).not.toContainClass('unknown');
  await expect(again.page.getByText('Here you want the mines')).toHaveCount(0);
});

test('two people play to the end and have a rematch', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [0, 1, 26]), { names: ['Ann', 'Bo'] }));
  await app.play(0, 4);
  await expect(app.cells.nth(0)).toContainClass('bomb user1');
  await expect(app.cells.nth(4)).toContainClass('number number-2');
  await expect(app.cells.nth(4)).toHaveText('2');
  await app.play(4);
  await expect(app.state).toHaveClass('state turn-1');
  await app.play(1, 26);
  await expect(app.state).toHaveClass('state win-1');
  await app.expectScores(2, 1);
  await expect(app.page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
  await app.press('Escape');
  const finished = await app.cube();
  await app.play(20);
  expect(await app.cube()).toEqual(finished);
  await app.button('Rematch').click();
  await expect(app.state).toHaveClass('state turn-2');
  await expect(app.page.locator('.layers .unknown')).toHaveCount(27);
});

test('equal scores are a draw', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(2, [0, 1])));
  await app.play(0, 1);
  await expect(app.state).toHaveClass('state win-0');
});

test('the page is the same over any hidden mines', async ({ computer }) => {
  const app = await computer.launch();
  async function markupOver(mines: number[], name: string) {
    await app.drop(computer.writeGame(gameWith(2, mines), { names: [name, ''] }));
    await expect(app.page.locator('.seat-name').first()).toHaveText(name);
    await app.expectGroundDrawn();
    return app.page.locator('.board').evaluateAll((boards) => boards.map((board) => board.outerHTML));
  }
  const first = await markupOver([0, 1], 'Ann');
  expect(first).toHaveLength(4);
  expect(await markupOver([6, 7], 'Bo')).toEqual(first);
});

test('the last move and the layers that it flooded are marked', async ({ computer }) => {
  const wall = Array.from({ length: 25 }, (_, spot) => 75 + spot);
  const app = await computer.launch(computer.writeGame(gameWith(5, wall)));
  await app.play(31);
  await expect(app.cells.nth(6)).toContainClass('last');
  await expect(app.page.locator('.layers .cell').nth(31)).toContainClass('last');
  await expect(app.page.locator('.layer')).toHaveClass([
    /changed/,
    /changed/,
    /changed/,
    'layer open',
    'layer open',
  ]);
});

test('undo and redo go through the whole game, and are disabled at its ends', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(2, [0, 7]), [0, 1, 7])));
  await app.expectEnabled('redo', false);
  for (let step = 0; step < 3; step++) await app.menu('undo');
  await expect(app.page.locator('.layers .unknown')).toHaveCount(8);
  await app.expectEnabled('undo', false);
  for (let step = 0; step < 3; step++) await app.menu('redo');
  await expect(app.state).toHaveClass('state win-1');
  await app.expectLayer(2);
});

test('the board is the largest thing in a small window and never scrolls', async ({ computer }) => {
  computer.chooseView('one');
  const app = await computer.launch(computer.writeGame(gameWith(20, [0])));
  await app.resize(800, 600);
  await expect(app.page.locator('.board.main')).toBeInViewport({ ratio: 1 });
  expect((await app.page.locator('.board.main').boundingBox())?.width).toBeGreaterThanOrEqual(360);
  await app.press('End');
  await expect(app.page.locator('.board.mini.current')).toBeInViewport({ ratio: 0.99 });
  await app.cells.last().click();
  await expect(app.page.locator('.layers .unknown')).toHaveCount(1);
});
