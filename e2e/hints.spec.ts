import { gameWith, playAll } from '#shared/testing/games.ts';
import { CHAPTERS } from '../renderer/screens/minroob/lesson/steps.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

/** It takes two numbers to prove the mine. */
const TWO_NUMBERS = { game: CHAPTERS[1].game, mine: 18 };

const HELPED = { help: 'allowed' };

test('a hint says where to look, then why, then which cell, and steps back', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(TWO_NUMBERS.game, HELPED));
  const [card, rings] = [app.page.locator('.explanation'), app.page.locator('.large-layers .advice-ring')];
  await app.coach('Hint');
  await expect(card).toContainText('Look at the numbers lit in gold.');
  await expect(app.page.locator('.tag.lit')).toHaveCount(2);
  await expect(rings).toHaveCount(0);

  await app.button('Next').click();
  await expect(card).toContainText(
    'So the cells shared with B can hold only one. That leaves the one other cell of A, which is a mine.',
  );
  // With one layer open, a close-up has every lettered cell.
  await app.menu('view-one');
  await expect(app.page.locator('.close-up .zone')).toHaveCount(3);
  await app.menu('view-cube');
  await expect(app.page.locator('.zone')).toHaveCount(3);
  await expect(rings).toHaveCount(0);
  await expectNoViolations(app.page, 'a step of a hint');

  await app.press('h');
  await expect(app.page.locator('.board.main .advice-ring')).toBeVisible();
  await app.press('g');
  await expect(card).toContainText('Step 2 of 3');
  await app.press('h', 'Enter');
  await expect(app.page.locator('.layers .cell').nth(TWO_NUMBERS.mine)).toContainClass('bomb');
  await expect(card).toBeHidden();
});

test('a hint quotes the number that the board shows', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [18, 21, 26]), [2, 18]), HELPED));
  const card = app.page.locator('.explanation');
  await app.press('h');
  await app.button('Next').click();
  await expect(card).toContainText('The 2 A still needs one mine.');
  await app.press('u');
  await expect(card).toContainText('The 1 A still needs one mine.');
});

test('“Why?” explains any cell and opens none', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [18, 21, 26]), [2]), HELPED));
  const card = app.page.locator('.explanation');
  const before = await app.cube();
  await app.coach('Why?');
  await expect(card).toContainText('Press any unopened cell');
  await app.play(18);
  await expect(card).toContainText('Only 2 cells are possible, so they are mines.');
  await app.play(24);
  await app.button('Next').click();
  await expect(card).toContainText(/cells?( there)? (is|are) safe/);
  expect(await app.cube()).toEqual(before);
  await app.press('Escape');
  await app.play(18);
  await app.expectScores(0, 1);
});

test('a guess is called one, with its chance', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(2, [0, 1]), [2]), HELPED));
  await app.press('ArrowRight', 'w');
  await expect(app.page.locator('.explanation')).toContainText(
    'The 2 A needs 2 among 7 possible cells. By that alone, the ringed cell is 29% a mine.',
  );
});

test('a hint whose worker fails says so, and can be asked for again', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(TWO_NUMBERS.game, HELPED));
  await app.page.evaluate(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(_url, options) {
        window.Worker = Real;
        super('missing.js', options);
      }
    };
  });
  await app.press('h');
  await expect(app.page.getByText('The computer could not work that out')).toBeVisible();
  await expect(app.page.getByText('Thinking…')).toHaveCount(0);
  await app.press('h');
  await expect(app.page.locator('.explanation')).toContainText('A mine can be found');
});
