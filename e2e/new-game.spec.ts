import { dealOpenStart } from '#shared/minroob/dealing/open-start.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { gameWith } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

test('a new game takes its size, names, first player, rules and seed, and they are remembered', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.menu('new');
  await app.page.getByRole('radio', { name: 'Quick' }).check();
  await app.page.getByText('More options').click();
  await app.page.getByLabel('Name of player 2').fill('Bo');
  await app.page.getByLabel('Player 2 starts').check();
  await app.page.getByRole('radio', { name: 'Flags' }).check();
  await app.page.getByLabel('Seed').fill('picnic');
  await app.press('Enter');
  await expect(app.cells).toHaveCount(16);
  await expect(app.page.locator('.rules-name')).toHaveText('Flags');
  await app.play(...dealOpenStart(4, 9, 'picnic', 2).mines.slice(0, 5));
  await app.expectScores(0, 5);
  await expect(app.state).toHaveClass('state win-2');
  await expect(app.page.locator('.result')).toContainText('4 not found');
  await app.quit();

  const again = await computer.launch();
  await again.menu('new');
  await expect(again.page.getByRole('radio', { name: 'Quick' })).toBeChecked();
  await expect(again.page.locator('summary')).toContainText('Seed “picnic”');
  await expect(again.page.getByRole('radio', { name: 'Flags' })).toBeChecked();
  await again.page.getByText('More options').click();
  await expect(again.page.getByLabel('Name of player 2')).toHaveValue('Bo');
  await expect(again.page.getByLabel('A mine keeps the turn')).toBeChecked();
  await expect(again.page.getByLabel('Seed')).toHaveAccessibleDescription(/same layout as last time/);
  await again.page.getByLabel('Name of player 1').fill('Ann');
  await again.page.getByRole('radio', { name: 'Easy' }).check();
  await again.page.getByLabel('The computer plays blue').check();
  await expect(again.page.getByLabel('Name of player 2')).toHaveValue('Ann');
});

test('a wrong value is explained beside its field, and cancelling changes nothing', async ({ computer }) => {
  const app = await computer.launch();
  await app.play(62);
  const before = await app.cube();
  await app.menu('new');
  await app.expectEnabled('undo', false);
  await app.page.getByRole('radio', { name: 'Custom' }).check();
  const size = app.page.getByLabel('Cells per side');
  const mines = app.page.getByLabel('Mines', { exact: true });
  await size.fill('21');
  await expect(size).toHaveAccessibleDescription('Enter a whole number from 2 to 20.');
  await size.fill('2');
  await app.button('Start Game').click();
  await expect(mines).toHaveAccessibleDescription('Enter a whole number from 1 to 7.');
  await expect(mines).toBeFocused();
  await mines.fill('3');
  await expect(mines).toHaveAccessibleDescription('37.5% of 8 cells are mines');
  await app.press('Escape');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  expect(await app.cube()).toEqual(before);
});

test('a replaced game waits in Recent Games, to resume or replay', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [0, 1, 2]), { names: ['Ann', 'Bo'] }));
  await app.play(0, 1);
  for (const [choice, score] of [
    ['Resume', 1],
    ['Replay', 0],
  ] as const) {
    await app.menu('new');
    await app.button('Start Game').click();
    await expect(app.cells).toHaveCount(25);
    await app.menu('recent-games');
    const entry = app.page.getByRole('dialog').getByRole('listitem').first();
    await expect(entry).toContainText(/Ann 1Bo 13×3×33 mines2 moves.*20\d\d/);
    await entry.getByRole('button', { name: choice }).click();
    await expect(app.cells).toHaveCount(9);
    await app.expectScores(score, score);
  }
  await app.menu('redo');
  await app.expectScores(1, 0);
});

test('a long deal shows how far it is, and can give way to a blank start', async ({ computer }) => {
  computer.writeSettings({ setup: { ...DEFAULT_SETUP, n: 20, mines: 2080 } });
  const app = await computer.launch();
  await app.menu('new');
  await app.page.locator('dialog [type="submit"]').click();
  await expect(app.page.getByRole('progressbar')).toBeVisible({ timeout: 30_000 });
  await app.button('Start Blank').click();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => computer.stored('game').game.save.start).toMatchObject({ n: 20, opened: [] });
});
