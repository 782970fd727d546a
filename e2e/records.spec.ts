import { gameWith, playAll } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { expect, test } from './support/app.ts';

const VERSUS = { computer: { seat: 2, level: 'hard' }, help: 'allowed' };
const NEARLY_WON = playAll(gameWith(3, [0, 1, 2]), [1, 2]);

test('a game counts once, however many copies of it are finished', async ({ computer }) => {
  const path = computer.writeGame(NEARLY_WON, VERSUS);
  const app = await computer.launch();
  for (const _ of range(2)) {
    await app.drop(path);
    await app.expectScores(1, 1);
    await app.play(0);
    await expect(app.page.locator('.result')).toContainText('You beat Hard');
  }
  await app.quit();
  expect(computer.stored('scores').results).toMatchObject([
    { level: 'hard', result: 'won', wasHelped: false },
  ]);
});

test('a game with an undo is counted apart, and the result says so', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0]), [1, 3]), VERSUS));
  await app.menu('undo');
  await app.play(0);
  await expect(app.page.locator('.result')).toContainText('counted apart');
  await app.menu('new');
  await app.page.getByRole('radio', { name: 'Hard' }).check();
  await expect(app.page.getByRole('dialog')).toContainText(/0 won.*With help or undo: 1 won/);
});

test('so is a game that goes back to an earlier save', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0]), [1, 3]), VERSUS));
  await app.drop(computer.writeGame(gameWith(3, [0]), VERSUS, 'earlier.minroob'));
  await expect(app.page.locator('.layers .unknown')).toHaveCount(27);
  await app.play(0);
  await expect(app.page.locator('.result')).toContainText('counted apart');
});

test('the computer moves in a game that was stored with its answer undone', async ({ computer }) => {
  const game = playAll(gameWith(3, [0, 13, 14, 26]), [0]);
  const app = await computer.launch(computer.writeGame(game, { ...VERSUS, undone: [5] }));
  await expect(app.state).toHaveClass('state turn-1');
});
