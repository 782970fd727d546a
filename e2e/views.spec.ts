import { formatPositionOf } from '#shared/minroob/files/position-file.ts';
import { gameWith, saved } from '#shared/testing/games.ts';
import { type App, expect, middleOf, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

const cellSize = (app: App) =>
  app.page
    .locator('.board.playable')
    .evaluateAll((boards) =>
      Math.min(...boards.map((board) => board.querySelector('.cell').getBoundingClientRect().width)),
    );

test('every flat view keeps its cells large enough, and all of its boards in the window', async ({
  computer,
}) => {
  const app = await computer.launch();
  async function expectCells(view: string, least: number) {
    await app.menu(`view-${view}`);
    await expect.poll(() => cellSize(app), view).toBeGreaterThanOrEqual(least);
    for (const board of await app.page.locator('.board.playable').all())
      await expect(board).toBeInViewport({ ratio: 0.99 });
  }
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1280, 800));
  test.skip((await app.page.evaluate(() => screen.availHeight)) < 800, 'needs a larger screen');
  for (const [n, three, all] of [
    [5, 56, 52],
    [7, 40, 30],
    [9, 32, 22],
  ]) {
    await app.drop(computer.writeGame(gameWith(n, [0]), { help: 'allowed' }));
    await expect(app.cells).toHaveCount(n * n);
    await expectCells('three', three);
    await expectCells('all', all);
  }
  await app.resize(800, 600);
  await expectCells('three', 24);
});

test('the layers beside the viewed one are played and marked where they stand', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(5, [25, 75, 76, 124])));
  await app.menu('view-three');
  await app.press('3');
  const boards = app.page.locator('.board.playable');
  await expect(boards).toHaveClass([/near/, /main/, /near/]);
  await boards.first().locator('.cell').first().click();
  await boards.last().locator('.cell').nth(5).click({ button: 'right' });
  await app.expectScores(1, 0);
  await app.expectLayer(3);
  await expect(boards.first().locator('.last')).toHaveCount(1);
  await expect(boards.last().locator('.mark-mine')).toHaveCount(1);
  await expect(app.page.locator('.playable .halo')).toHaveCount(2);
  await expectNoViolations(app.page, 'three layers');

  await app.menu('view-all');
  await expect(app.page.locator('.layers')).toHaveCount(0);
  await app.press('End');
  await expect(boards).toHaveClass([/near/, /near/, /near/, /near/, /main/]);
  await boards.last().locator('.cell').last().click();
  await app.expectScores(1, 1);
  await expectNoViolations(app.page, 'all layers');
  await app.quit();
  await expect(
    (await computer.launch(computer.writeGame(gameWith(4, [0])))).page.locator('.board.near'),
  ).toHaveCount(3);
});

test('until a view is chosen, a position gets one layer and a game the cube; a choice is kept', async ({
  computer,
}) => {
  const position = computer.write('board.json', formatPositionOf(saved(gameWith(3, [0]))));
  const app = await computer.launch(position);
  const near = app.page.locator('.board.near');
  await expect(near).toHaveCount(0);
  await app.menu('new');
  await app.button('Start Game').click();
  await expect(near).toHaveCount(4);
  await app.drop(computer.writeGame(gameWith(4, [0])));
  await expect(near).toHaveCount(3);

  await app.menu('view-three');
  await app.button('Cube').click();
  await app.drop(position);
  await expect(app.cells).toHaveCount(9);
  await expect(near).toHaveCount(2);
  await app.button('Flat').click();
  await expect.poll(() => app.menuItem('view-three')).toMatchObject({ checked: true });
});

test('a click, a layer key and a click in the same place are two moves', async ({ computer }) => {
  computer.chooseView('three');
  const app = await computer.launch(computer.writeGame(gameWith(5, [31, 56, 124]), { currentLayer: 1 }));
  const { x, y } = await middleOf(app.cells.nth(6));
  await app.page.mouse.click(x, y);
  await app.press('PageDown');
  await app.page.mouse.click(x, y);
  await app.expectScores(1, 1);
});
