import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

/** Once cell 2 is opened, the mines 18, 21 and 26 are certain. */
const GAME = gameWith(3, [18, 21, 26]);
const versus = (level: string, seat = 2) => ({ computer: { seat, level }, help: 'allowed' });

test('the computer answers without moving the view, and Undo goes back to the person’s turn', async ({
  computer,
}) => {
  computer.chooseView('one');
  const app = await computer.launch(computer.writeGame(GAME, versus('hard')));
  await app.play(2);
  await app.expectScores(0, 1);
  await app.expectLayer(1);
  await expect(app.page.locator('.layer').nth(2).locator('.move-ring')).toHaveCount(1);
  await expect(app.page.locator('.coach-line')).toContainText('Hard computer found a mine at layer 3');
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
  // The worker runs in real time, so time may pass only once it has answered.
  await app.page.evaluate(() => {
    window.answers = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => window.answers++);
      }
    };
  });
  const answered = (count: number) => expect.poll(() => app.page.evaluate(() => window.answers)).toBe(count);
  const unopened = app.page.locator('.layers .unknown');
  await app.press('ArrowRight', 'ArrowRight', 'Enter', 'End', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await expect(app.state).toHaveClass('state turn-2');
  await app.expectScores(0, 0);
  await answered(1);
  await app.menu('undo');
  await app.page.clock.runFor(5000);
  await expect(unopened).toHaveCount(27);

  await app.menu('redo');
  await answered(2);
  await app.menu('show-skins');
  await app.page.getByRole('application').waitFor();
  await app.page.clock.runFor(5000);
  await app.menu('show-minroob');
  await app.expectScores(0, 0);

  await answered(3);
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
  await expect(again.page.locator('.new-game')).toContainText(
    'Your record against Medium: 0 won, 1 lost, 0 drawn.',
  );
  await again.page.getByText('More options').click();
  await again.page.getByLabel('The computer plays blue').check();
  await again.button('Start Game').click();
  await expect(again.page.locator('.seat-name').first()).toHaveText('Medium');
  await expect(again.state).toHaveClass('state turn-2');
});

test('between people, hints and odds are off unless chosen, and the result tells of them', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  for (const id of ['hint', 'toggle-odds']) await app.expectEnabled(id, false);
  await app.drop(computer.writeGame(GAME, { help: 'allowed' }, 'helped.minroob'));
  await app.coach('Odds');
  await expect(app.cells.first()).toHaveText('11%');
  await app.play(2);
  await expect(app.page.locator('.layers .odds')).toHaveClass(
    [5, 5, 0, 0, 5].map((shade) => new RegExp(`shade-${shade}`)),
  );

  await app.press('h');
  await expect(app.page.locator('.explanation')).toContainText('A mine can be found for certain.');
  await app.press('h', 'h', 'Enter');
  await app.play(21, 26);
  await expect(app.page.locator('.result')).toContainText('Hints or odds were used.');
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
