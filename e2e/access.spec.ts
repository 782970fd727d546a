import { gameWith, playAll } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { acceptImport, flatStrip } from './support/pictures.ts';

const GAME = playAll(gameWith(3, [0, 1, 26]), [0, 4]);

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing on any screen or dialog in the ${theme} theme`, async ({ computer }) => {
    computer.writeSettings({ theme });
    const app = await computer.launch(computer.writeGame(GAME));
    const check = (where: string) => expectNoViolations(app.page, where);
    async function checkDialog(where: string) {
      await app.page.getByRole('dialog').waitFor();
      await check(where);
      await app.press('Escape');
      await expect(app.page.getByRole('dialog')).toHaveCount(0);
    }
    await app.drop(computer.write('empty.json', ''));
    await app.page.getByRole('alert').waitFor();
    await check('the game, with a notice');
    await app.button('Dismiss').click();
    await app.play(1, 26);
    await app.page.locator('.result-screen').waitFor();
    await check('the result');
    await app.button('See the Boards').click();
    await app.button('Moves').click();
    await check('the moves');
    await app.button('Close').click();
    await app.button('Rematch').click();
    for (const id of ['new', 'recent-games', 'settings', 'how-to-play', 'shortcuts', 'about']) {
      await app.menu(id);
      await checkDialog(id);
    }
    await app.menu('show-skins');
    await app.page.getByRole('application').waitFor();
    await app.drop(computer.write('own.png', flatStrip(8)));
    await acceptImport(app.page);
    await app.button('Rename').waitFor();
    await check('skins');
    for (const name of ['Rename', 'Remove']) {
      await app.button(name).click();
      await checkDialog(name);
    }
  });

  test(`every number has AA contrast with the floor in the ${theme} theme`, async ({ computer }) => {
    computer.writeSettings({ theme });
    const app = await computer.launch();
    // axe cannot judge text that has a canvas over it.
    const ratios = await app.page
      .locator('.board.mini')
      .first()
      .evaluate(
        (board, classes) => {
          const luminance = (colour: string) => {
            const [r, g, b] = colour
              .match(/\d+/g)
              .map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          };
          return classes.map((name) => {
            board.querySelector('.cell').className = `cell number ${name}`;
            const pair = [
              getComputedStyle(board.querySelector('.cell')).color,
              getComputedStyle(board).backgroundColor,
            ].map(luminance);
            return Math.max(...pair) / Math.min(...pair);
          });
        },
        ['spent', ...range(8).map((tone) => `tone-${tone + 1}`)],
      );
    expect(new Set(ratios).size).toBe(9);
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  });
}

test('the board is a labelled grid, and moves, turns and the result are announced', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME, { names: ['Ann', 'Bo'] }));
  const grid = app.page.getByRole('grid', { name: 'Layer 1 of 3' });
  await expect(grid.getByRole('row')).toHaveCount(3);
  await expect(grid.getByRole('gridcell').nth(4)).toHaveAccessibleName(
    '2 mines around, 1 unfound, needs 1 among 16',
  );
  await app.press('ArrowRight');
  await expect(grid).toBeFocused();
  await expect(grid.getByRole('gridcell', { name: 'Unopened, layer 1, row 1, column 2' })).toHaveId(
    await grid.getAttribute('aria-activedescendant'),
  );
  await app.press('Enter');
  const announcer = app.page.locator('.announcer[aria-live]');
  await expect(announcer).toHaveText(
    'Ann found a mine at layer 1, row 1, column 2. Ann 2, Bo 0. Bo to move.',
  );
  await app.play(26);
  await expect(announcer).toContainText('Ann wins!');
});

test('the focus returns from a dialog', async ({ computer }) => {
  const app = await computer.launch();
  await app.button('New Game').press('Enter');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).press('Enter');
  await expect(app.button('New Game')).toBeFocused();
});

test('at 200% in the smallest window, and in forced colours, a game can be finished', async ({
  computer,
}) => {
  computer.writeSettings({ zoom: 2 });
  const app = await computer.launch(computer.writeGame(GAME));
  await app.resize(800, 600);
  await app.page.emulateMedia({ forcedColors: 'active' });
  const background = (spot: number) =>
    app.cells.nth(spot).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(await background(2)).not.toBe(await background(4));
  for (const part of ['.board.main', '.state', '.top-actions'])
    await expect(app.page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await app.play(1, 26);
  await expect(app.button('Rematch')).toBeInViewport({ ratio: 0.99 });
});
