import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

/** Once cell 2 is opened, the mines 18, 21 and 26 are certain. */
const GAME = gameWith(3, [18, 21, 26]);
const versus = (level: string, seat = 2) => ({ computer: { seat, level }, help: 'allowed' });

test('the computer answers without moving the view, and Undo goes back to the person’s turn', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME, versus('hard')));
  await app.play(2);
  await app.expectScores(0, 1);
  await app.expectLayer(1);
  await expect(app.page.locator('.layer').nth(2).locator('.move-ring')).toHaveCount(1);
  await expect(app.page.locator('.coach')).toContainText('Hard computer found a mine at layer 3');
  await app.button('Show').click();
  await app.expectLayer(3);
  await app.menu('undo');
  await expect(app.page.locator('.layers .unknown')).toHaveCount(27);
  await app.menu('redo');
  await app.expectScores(0, 1);
});

test('people cannot move for it, and Undo, New and leaving the screen cancel it', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME, versus('expert')));
  // The page's timers stand still, so the computer stays on the point of moving for as long as we like.
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  const unopened = app.page.locator('.layers .unknown');
  await app.press('ArrowRight', 'ArrowRight', 'Enter', 'End', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await expect(app.state).toHaveClass('state turn-2');
  await app.expectScores(0, 0);
  await app.menu('undo');
  await expect(unopened).toHaveCount(27);
  await app.page.clock.runFor(5000);
  await expect(unopened).toHaveCount(27);

  await app.menu('redo');
  await app.menu('show-skins');
  await app.page.getByRole('application').waitFor();
  await app.page.clock.runFor(5000);
  await app.menu('show-minroob');
  await app.expectScores(0, 0);

  await app.drop(computer.writeGame(gameWith(3, [18, 21]), {}, 'other.minroob'));
  await expect(unopened).toHaveCount(27);
  await app.page.clock.runFor(5000);
  await expect(unopened).toHaveCount(27);
});

test('it moves when a game is loaded on its turn, and the result is recorded once', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(GAME, [2, 18, 21]), versus('medium')));
  await expect(app.state).toHaveClass('state win-2');
  await app.menu('undo');
  await app.play(26);
  await expect(app.state).toHaveClass('state win-2');
  await app.quit();
  const again = await computer.launch();
  await again.menu('new');
  await again.page.getByRole('radio', { name: 'Medium' }).check();
  for (const place of ['.result', '.new-game'])
    await expect(again.page.locator(place)).toContainText('Your record: 0 won, 1 lost, 0 drawn.');
  await again.page.getByText('More options').click();
  await again.page.getByLabel('The computer plays blue').check();
  await again.button('Start Game').click();
  await expect(again.page.locator('.seat-name').first()).toHaveText('Medium computer');
  await expect(again.state).toHaveClass('state turn-2');
});

test('between people, hints and odds are off unless chosen, and the result tells of them', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  for (const id of ['hint', 'toggle-odds']) await app.expectEnabled(id, false);
  await app.drop(computer.writeGame(GAME, { help: 'allowed' }, 'helped.minroob'));
  await app.button('Odds').click();
  await expect(app.cells.first()).toHaveText('11%');
  await app.play(2);
  await expect(app.page.locator('.layers .odds')).toHaveClass(
    [5, 5, 0, 0, 5].map((shade) => new RegExp(`shade-${shade}`)),
  );
  await expect(app.page.locator('.plate-odds')).toHaveCount(2);
  await app.press('h');
  await expect(app.page.locator('.coach')).toContainText('A certain mine: the 2 at layer 2, row 1, column 1');
  await expect(app.page.locator('.board.main .advice-ring')).toBeVisible();
  await expectNoViolations(app.page, 'hint and odds');
  await app.press('Enter');
  await app.play(21, 26);
  await expect(app.page.locator('.result')).toContainText('Hints or odds were used.');
});

for (const theme of ['light', 'dark']) {
  test(`a review finds the blunder, and play goes on from it without losing the game (${theme})`, async ({
    computer,
  }) => {
    computer.writeSettings({ theme });
    const app = await computer.launch(computer.writeGame(playAll(GAME, [2, 24, 18, 21, 26])));
    await app.button('Review Game').click();
    await expect(app.page.locator('.performances > div')).toContainText([
      /100%.*2 found, 2.1 expected/,
      /50%.*1 found, 1 expected/,
    ]);
    await app.page.locator('.move', { has: app.page.getByLabel('Blunder') }).click();
    await expect(app.page.locator('.verdict')).toContainText('Layer 3, row 1, column 1 was a certain mine.');
    await expect(app.page.locator('.board.main .advice-ring')).toBeVisible();
    await expectNoViolations(app.page, 'review');
    await app.button('Play from here').click();
    await app.play(18);
    await app.expectScores(0, 1);
    await app.menu('recent-games');
    await expect(app.page.locator('.recent-game')).toContainText(['Finished']);
  });
}

test('a long review shows its progress and can be cancelled', async ({ computer }) => {
  const mines = Array.from({ length: 600 }, (_, at) => 2 * at);
  const app = await computer.launch(
    computer.writeGame({
      ...gameWith(11, mines),
      moves: mines.flatMap((mine) => [mine + 1, mine]),
    }),
  );
  await app.menu('review');
  const judged = () => app.page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value);
  await expect.poll(judged).toBeGreaterThan(1);
  await app.button('Cancel').click();
  await expect.poll(() => app.page.workers().length).toBe(0);
  const stoppedAt = await judged();
  await app.button('Continue').click();
  await expect.poll(judged).toBeGreaterThan(stoppedAt);
});

test('it does not play over a stored game that was being looked through, until asked', async ({
  computer,
}) => {
  const game = playAll(GAME, [2]);
  const app = await computer.launch(
    computer.writeGame(game, { ...versus('hard'), undone: [24, 18, 21, 26] }),
  );
  await app.button('Play from here').click();
  await app.expectScores(0, 1);
  await app.expectTitle('Untitled • unsaved — Minroob');
  await app.menu('recent-games');
  await expect(app.page.locator('.recent-game')).toContainText(['Finished']);
});
