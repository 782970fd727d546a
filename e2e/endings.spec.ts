import { readFileSync } from 'node:fs';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

test('a resigned game counts, is saved as version 2, loads, and leads to a rematch', async ({ computer }) => {
  const path = computer.writeGame(playAll(gameWith(3, [0, 1, 2]), [0, 4]), {
    computer: { seat: 2, level: 'easy' },
    help: 'allowed',
  });
  const app = await computer.launch(path);
  await app.expectEnabled('rematch', false);
  await app.menu('resign');
  await app.button('Resign').click();
  await expect(app.page.locator('.result')).toContainText(/Easy wins this one.*Player 1 resigned/);
  await app.expectTitle('game.minroob • unsaved — Minroob');
  await app.menu('save');
  await app.expectTitle('game.minroob — Minroob');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    version: 2,
    ending: { reason: 'resigned', winner: 2 },
  });
  await app.quit();

  const again = await computer.launch(path);
  await expect(again.state).toHaveClass('state win-2');
  await again.menu('rematch');
  await expect(again.page.locator('.seat-wins')).toHaveText(['0', '1']);
  expect(computer.stored('scores').results).toMatchObject([{ level: 'easy', result: 'lost' }]);
});

test('once the lead cannot be caught, the game offers to end', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0, 1, 2]), [0, 4])));
  await app.expectEnabled('end-early', false);
  await expect(app.page.locator('.race-goal')).toHaveText('Match point');
  await app.play(1);
  await expect(app.page.locator('.confetti')).toHaveCount(1);
  await expect(app.page.locator('.decided')).toContainText(
    /The lead cannot be caught: .*Player 1.* will win/,
  );
  await app.button('End Here').click();
  await expect(app.state).toHaveClass('state win-1');
  await app.menu('undo');
  await app.expectScores(2, 0);
  await expect(app.page.locator('.race-goal')).toHaveText('Out of reach');
  await app.expectEnabled('end-early', true);
});

test('the computer’s run is told and shown whole, and its win gets no confetti', async ({ computer }) => {
  const game = gameWith(3, [18, 21, 26], { mineKeepsTurn: true });
  const app = await computer.launch(
    computer.writeGame(game, { computer: { seat: 2, level: 'hard' }, help: 'allowed' }),
  );
  await expect(app.page.locator('.rules-name')).toHaveText('Original · A mine keeps the turn');
  await expect(app.page.locator('.race-goal')).toHaveText('Most mines wins');
  await app.play(2);
  await expect(app.page.locator('.announcer')).toContainText(
    'Hard computer found 3 mines in a row, on layer 3.',
  );
  await expect(app.page.locator('.large-layers :is(.move-ring, .last)')).toHaveCount(3);
  await expect(app.page.locator('.result-steps .primary')).toHaveText('Review Game');
  expect(await app.page.locator('.confetti').count()).toBe(0);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const)
  test(`the winning mine ends the game, and the result is the screen (motion: ${reducedMotion})`, async ({
    computer,
  }) => {
    const game = playAll(gameWith(3, [0, 1, 2], { endWhenDecided: true }), [0, 4]);
    const app = await computer.launch(
      computer.writeGame(game, { computer: { seat: 2, level: 'hard' }, help: 'allowed' }),
    );
    await app.page.emulateMedia({ reducedMotion });
    const face = app.state.locator('.level-face');
    await expect(face).toHaveAttribute('data-mood', 'worried');
    await app.play(1);
    await expect(app.page.getByRole('heading', { name: 'You beat Hard' })).toBeVisible();
    await expect(face).toHaveAttribute('data-mood', 'sad');
    await expect(app.page.locator('.result-ladder [aria-current="true"] [data-win="unaided"]')).toBeVisible();
    await expect(app.button('Play Expert')).toBeFocused();
    await expect(app.cells.first()).toBeHidden();
    await app.press('Escape');
    await expect(app.cells.first()).toBeVisible();
    await app.button('Result').click();
    await app.button('Review Game').click();
    await expect(app.page.locator('.review')).toBeVisible();
    await expect(app.page.locator('.result-screen')).toHaveCount(0);
  });
