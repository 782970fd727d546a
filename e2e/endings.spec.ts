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
  await expect(app.page.locator('.result')).toContainText(
    /Easy computer wins!Player 1 resigned.*0 won, 1 lost/,
  );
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
  expect(computer.stored('scores').againstComputer.easy.lost).toBe(1);
});

test('once the lead cannot be caught, the game offers to end', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0, 1, 2]), [0, 4])));
  await app.expectEnabled('end-early', false);
  await app.play(1);
  await expect(app.page.locator('.decided')).toContainText(
    /The lead cannot be caught: .*Player 1.* will win/,
  );
  await app.button('End Here').click();
  await expect(app.state).toHaveClass('state win-1');
  await app.menu('undo');
  await app.expectScores(2, 0);
  await expect(app.page.locator('.coach-line')).toContainText('The turn passes');
  await app.expectEnabled('end-early', true);
});

test('the computer’s run is told and shown whole, and its win gets no confetti', async ({ computer }) => {
  const game = gameWith(3, [18, 21, 26], { mineKeepsTurn: true });
  const app = await computer.launch(
    computer.writeGame(game, { computer: { seat: 2, level: 'hard' }, help: 'allowed' }),
  );
  await expect(app.page.locator('.rules-note')).toHaveText('Original · A mine keeps the turn');
  await app.page.clock.install();
  await app.play(2);
  await expect(app.page.locator('.result')).toContainText(
    'Hard computer found 3 mines in a row, on layer 3.',
  );
  await expect(app.page.locator('.trays :is(.move-ring, .last)')).toHaveCount(3);
  await app.page.clock.runFor(500);
  expect(await app.page.locator('.confetti').count()).toBe(0);
});
