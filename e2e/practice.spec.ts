import { sceneAt } from '#shared/minroob/rules/line.ts';
import { lineOfExercise } from '#shared/practice/exercise.ts';
import { INTROS } from '#shared/practice/intros.ts';
import { sift } from '#shared/practice/sift.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { type App, type Computer, expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

const cell = (app: App, index: number) => app.page.locator('.large-layers .cell').nth(index);
const recordOn = (computer: Computer) => ({
  answers: [],
  mistakes: [],
  stock: [],
  ...computer.stored('practice'),
});

/** Answers the position on the table, once `done` others have been. */
async function answer(app: App, computer: Computer, done: number, isRight: boolean) {
  await expect.poll(() => recordOn(computer).answers.length).toBe(done);
  await expect(app.page.locator('.explanation:is(.right, .wrong), .making, .press-blocker')).toHaveCount(0);
  const onTable = async () => {
    const shown = await app.page
      .locator('.large-layers .cell')
      .evaluateAll((cells) => cells.map((each) => (each.classList.contains('unknown') ? '.' : 'x')).join(''));
    return [...INTROS, ...recordOn(computer).stock].find(
      ({ cells }) => cells.replace(/[^.]/g, 'x') === shown,
    );
  };
  await expect.poll(onTable).toBeDefined();
  const scene = sceneAt(lineOfExercise(await onTable()), 0);
  const { answers } = sift(scene, 'mine');
  await cell(
    app,
    scene.cells.findIndex((face, at) => face === null && answers.includes(at) === isRight),
  ).dblclick();
  await expect(app.page.locator('.explanation h2')).toHaveText(isRight ? 'Right' : 'Wrong');
}

test('a round teaches first, takes one answer a position, outlasts a restart and shows in Progress', async ({
  computer,
}) => {
  computer.chooseView('all');
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.page.getByRole('button', { name: /^Certain Mine/ }).click();
  await expect(app.page.locator('.explanation')).toContainText('can hold only 1');
  await expectNoViolations(app.page, 'a position that teaches');
  await answer(app, computer, 0, true);
  await expectNoViolations(app.page, 'its reason');
  await app.button('Next Position').dblclick();
  await answer(app, computer, 1, false);
  await expect.poll(() => recordOn(computer).stock.length).toBeGreaterThan(1);
  await app.quit();

  const again = await computer.launch();
  await again.menu('show-puzzles');
  await again.page.getByRole('button', { name: 'Certain Mine 2 of 10 done' }).click();
  await again.page.locator('.board.main').waitFor();
  for (let done = 2; done < 10; done++) {
    await answer(again, computer, done, true);
    await again.press('KeyN');
  }
  await expect(again.page.locator('.round-end')).toContainText('9 of 10 right');
  await expect(again.page.locator('.round-end')).toContainText('level 3');
  await expectNoViolations(again.page, 'the end of a round');
  await again.menu('progress');
  await expect(again.page.getByRole('row', { name: 'Certain Mine 3 9 10 0' })).toBeVisible();
});

test('a review stops at the person’s own mistakes, names the habit, and practice brings the mistake back', async ({
  computer,
}) => {
  // The person opens in a corner, and each player passes over a certain mine once.
  const game = playAll(gameWith(3, [18, 21, 26]), [2, 24, 25, 18, 21, 26]);
  const taught = ['mine-1', 'mine-2', ...'abcdefgh'].map((exercise, at) => ({
    id: exercise,
    exercise,
    skill: 'mine',
    isRight: false,
    at,
  }));
  computer.write('data/practice.json', JSON.stringify({ version: 1, answers: taught }));
  computer.chooseView('all');
  const app = await computer.launch(computer.writeGame(game, { computer: { seat: 2, level: 'easy' } }));
  await app.menu('review');
  await expect(app.page.locator('.habit')).toContainText('passing over a certain mine (once)');
  await expect
    .poll(() => recordOn(computer).mistakes)
    .toContainEqual(expect.objectContaining({ played: 25 }));
  for (const own of [2, 25, 2]) {
    await app.press('KeyN');
    await expect(cell(app, own)).toContainClass('cursor');
  }
  await app.press(...Array(6).fill('Period'));
  await app.button('Practise Certain Mines').click();
  await expect(app.page.locator('.coach-line')).toContainText('In a game, you played the dashed cell');
  await cell(app, 18).click();
  await expect(app.page.locator('.explanation h2')).toHaveText('Right');
  await expect.poll(() => recordOn(computer).mistakes.filter(({ skill }) => skill === 'mine')).toEqual([]);
});
