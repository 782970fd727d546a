import { dealOpenStart } from '#shared/minroob/dealing/open-start.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

test('the app opens on the original rules, and one press, even doubled, starts an open game against Easy', async ({
  computer,
}) => {
  const app = await computer.launch();
  await expect(app.page.locator('.layers .unknown')).toHaveCount(125);
  await app.button('Play the Computer').dblclick();
  await expect(app.page.locator('.layers .number')).toHaveCount(15);
  await expect(app.page.locator('.seat-name')).toHaveText(['Player 1', 'Easy']);
  await expect(app.state).toHaveClass('state turn-1');
  await expect(app.page.locator('.welcome')).toHaveCount(0);
});

test('a seed gives its open start, a rematch has one too, and a cube without one says so', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.menu('new');
  await expect(app.page.getByRole('radio', { name: 'Open start' })).toBeChecked();
  await app.page.getByText('More options').click();
  await app.page.getByLabel('Seed').fill('picnic');
  await app.press('Enter');
  await expect(app.page.locator('.rules-name')).toHaveText('Open start');
  const shown = (await app.cube()).flatMap((look, cell) => (look === 'unknown' ? [] : [cell]));
  expect(shown).toEqual(dealOpenStart(5, 15, 'picnic', 1).opened);

  await app.menu('resign');
  await app.button('Resign').click();
  await expect(app.page.locator('.large-layers .unfound-mine')).toHaveCount(15);
  await expect(app.page.locator('.result')).toContainText('15 not found');
  await app.menu('rematch');
  await expect(app.state).toHaveClass('state turn-2');
  await expect(app.page.locator('.layers .number')).toHaveCount(15);
  await expect(app.page.locator('.unfound-mine')).toHaveCount(0);

  await app.menu('new');
  await app.page.getByRole('radio', { name: 'Custom' }).check();
  await app.page.getByLabel('Mines', { exact: true }).fill('100');
  await expect(app.page.getByRole('dialog')).toContainText('too full for an open start');
  await app.press('Enter');
  await expect(app.page.locator('.layers .unknown')).toHaveCount(125);
  await expect(app.page.getByRole('alert')).toContainText('so it starts blank');
});

test('a win offers the next level, and the ladder shows it', async ({ computer }) => {
  const versus = { computer: { seat: 2, level: 'easy' }, help: 'allowed' };
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0, 1, 2]), [1, 2]), versus));
  await app.play(0);
  await app.button('Play Casual').click();
  await expect(app.page.locator('.seat-name').last()).toHaveText('Casual');
  await app.menu('new');
  await expect(app.page.getByRole('radio', { name: 'Casual' })).toBeChecked();
  await expect(app.page.getByRole('radio', { name: 'beaten' })).toHaveAccessibleName('Easy beaten');
  await expectNoViolations(app.page, 'New Game');
  await app.press('Escape');
  await app.menu('progress');
  await expect(app.page.getByRole('dialog')).toContainText('Best win: Easy1 of 7 levels beaten');
});

for (const [what, act] of [
  ['a move is made', (app) => app.play(0)],
  ['a file is opened', (app, computer) => app.drop(computer.writeGame(gameWith(3, [0])))],
] as const)
  test(`the welcome goes once ${what}`, async ({ computer }) => {
    const app = await computer.launch();
    await expect(app.page.locator('.welcome')).toBeVisible();
    await act(app, computer);
    await expect(app.page.locator('.welcome')).toHaveCount(0);
  });
