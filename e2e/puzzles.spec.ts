import { COURSE_PUZZLES, dailyPuzzle } from '#shared/puzzles/identity.ts';
import { seededStartOf } from '#shared/puzzles/seeded-start.ts';
import { gameWith, play } from '#shared/testing/games.ts';
import { type App, type Computer, expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

const cell = (app: App, index: number) => app.page.locator('.large-layers .cell').nth(index);
const status = (app: App) => app.page.locator('.puzzle-status');
const cellLabels = (app: App) =>
  app.page.locator('.large-layers .cell').evaluateAll((cells) => cells.map((one) => one.ariaLabel));
const [FIRST] = COURSE_PUZZLES;
const CENTRE = 13;
const OTHER_MINE = seededStartOf(FIRST).mines.find((mine) => mine !== CENTRE);

async function openList(computer: Computer, ...args: string[]) {
  const app = await computer.launch(...args);
  await app.menu('show-puzzles');
  return app;
}

async function openFirst(computer: Computer, ...args: string[]) {
  const app = await openList(computer, ...args);
  await app.page.locator('.course .tile').first().click();
  await app.page.locator('.puzzle-cover .primary').click();
  await expect(cell(app, CENTRE)).toBeVisible();
  return app;
}

test('a puzzle is solved by calls, and leads to the next', async ({ computer }) => {
  const app = await openFirst(computer);
  // The 1 in the corner has only the centre left.
  await cell(app, 24).click();
  await expect(cell(app, CENTRE)).toContainClass('unknown');
  await app.button('All Mines').click();
  await expect(cell(app, CENTRE)).toContainClass('bomb');
  await expect(cell(app, 26)).toContainClass('ruled-out');
  await cell(app, 26).click({ button: 'right' });
  await expect(cell(app, 26)).toContainClass('number');
  await cell(app, OTHER_MINE).click({ modifiers: ['Shift'] });
  await expect(cell(app, OTHER_MINE)).toContainClass('mark-mine');
  await expectNoViolations(app.page, 'a puzzle');
  await app.press('a');
  await expect(app.page.locator('.solved')).toContainText('A clean solve!');
  await expectNoViolations(app.page, 'a solve');
  await expect
    .poll(() => computer.stored('progress').solves[FIRST.id])
    .toMatchObject({ mistakes: 0, hints: 0 });
  await app.button('Next Puzzle').click();
  await expect(status(app)).toContainText('Puzzle 2');
  await app.menu('all-puzzles');
  await expect(app.page.locator('.course')).toContainText('1 of 30 solved');
  await expect(app.page.locator('.course .gold-star')).toHaveCount(1);
  await expectNoViolations(app.page, 'the list');
  await app.menu('progress');
  await expect(app.page.getByRole('dialog')).toContainText('1 clean');
  await expectNoViolations(app.page, 'progress');
});

test('a wrong call is counted and explained, and a hint is counted once', async ({ computer }) => {
  computer.writeSettings({ swapsCalls: true });
  const app = await openFirst(computer);
  await cell(app, CENTRE).click();
  await expect(status(app)).toContainText('1 mistake');
  await expect(app.page.locator('.coach-line')).toContainText('That was a mine. The numbers said so.');
  await app.button('Why?').click();
  await expect(app.page.locator('.explanation-words')).toContainText('The ringed cell is a mine');
  await expect(cell(app, CENTRE)).toContainClass('unknown');
  await app.press('Escape');
  await expect(cell(app, CENTRE)).toContainClass('bomb');
  for (const _time of [1, 2]) {
    await app.press('h');
    await expect(app.page.locator('.explanation')).toContainText('Step 1 of');
    await app.press('Escape');
  }
  await cell(app, OTHER_MINE).click({ button: 'right' });
  await expect(app.page.locator('.solved')).toContainText('1 mistake, 1 hint');
});

test('a puzzle is hidden while the player is away, outlasts a kill, and leaves the game alone', async ({
  computer,
}) => {
  const app = await openFirst(computer, computer.writeGame(play(gameWith(4, [0, 1, 9]), 0)));
  await cell(app, CENTRE).click();
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(app.page.locator('.cell')).toHaveCount(0);
  await app.press('a', 's', 'h');
  await expectNoViolations(app.page, 'the cover');
  await expect
    .poll(() => computer.stored('puzzle').attempts[0])
    .toMatchObject({ calls: [{ cell: CENTRE }], hints: 0 });
  const game = computer.stored('game');
  await app.kill();

  const again = await computer.launch();
  await again.expectScores(1, 0);

  await again.menu('show-puzzles');
  await again.button('Resume').click();
  await expect(cell(again, CENTRE)).toContainClass('bomb');
  expect(computer.stored('game').game.save).toEqual(game.game.save);
});

test('the daily puzzle follows the local date, and a solved day outlasts a change of the clock', async ({
  computer,
}) => {
  computer.writeSettings({ layerView: 'all', hasChosenView: true });
  const app = await computer.launch();
  await app.page.clock.setFixedTime(new Date(2027, 1, 1, 23, 30));
  await app.menu('show-puzzles');
  await app.page.locator('.daily .tile', { hasText: /^Gentle/ }).click();
  const { mines, opened } = seededStartOf(dailyPuzzle('2027-02-01'));
  await expect(app.page.locator('.large-layers .number')).toHaveCount(opened.length);
  for (const mine of mines) await cell(app, mine).click();
  await expect(app.page.locator('.solved')).toContainText('1 day in a row');
  await app.button('Copy Result').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Minroob Feb 1, 2027, Gentle 4×4×4: \d+:\d\d, clean ★ #daily-2027-02-01$/);
  await app.page.clock.setFixedTime(new Date(2027, 0, 31, 20));
  await app.menu('all-puzzles');
  await expect(app.page.locator('.daily')).toContainText('1 day in a row');
  await app.page.getByText('Other days').click();
  await app.button('Next month').click();
  await expect(app.page.locator('.days .done')).toHaveAccessibleName(/^Feb 1, 2027/);
});

test('a code brings a friend to the same puzzle, and a mistyped one to none', async ({ computer }) => {
  const app = await openList(computer);
  await app.page.getByLabel('Tricky', { exact: true }).check();
  await app.button('New Puzzle').click();
  await expect(status(app)).toContainText('Tricky 4×4×4');
  const [code, cube] = [await status(app).locator('bdi').innerText(), await cellLabels(app)];
  expect(cube).toHaveLength(64);
  await app.quit();

  computer.data = computer.path('friend');
  const friend = await openList(computer);
  const field = friend.page.getByLabel('A friend’s code');
  await field.fill(code.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')));
  await field.press('Enter');
  await expect(friend.page.locator('.field-error')).toContainText('typing mistake');
  await field.fill(` ${code.toLowerCase().replace('-', '  ')}`);
  await field.press('Enter');
  await expect(status(friend)).toContainText(code);
  await expect.poll(() => cellLabels(friend)).toEqual(cube);
});
