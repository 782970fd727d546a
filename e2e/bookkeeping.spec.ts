import { gameWith, playAll } from '#shared/testing/games.ts';
import { CHAPTERS } from '../renderer/screens/minroob/lesson/steps.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { acceptImport, flatStrip } from './support/pictures.ts';

/** The 1 in cell 0 is used up. The middle 3 has two mines left. */
const USED_UP = playAll(gameWith(3, [1, 20, 26]), [1, 0, 13]);
/** Comparing the 2 in cell 9 with the 1 in cell 15 proves cell 18. */
const TO_COMPARE = CHAPTERS[1].game;

test('ruled-out cells show everywhere, count in the lens, can be opened and can be switched off', async ({
  computer,
}) => {
  computer.chooseView('one');
  const app = await computer.launch(computer.writeGame(USED_UP, { currentLayer: 1 }));
  const sentence = app.page.locator('.lens-sentence');
  await expect(app.page.locator('.layers .cell.unknown.ruled-out')).toHaveCount(5);
  await app.cells.nth(8).click({ button: 'right' });
  await expect(sentence).toContainText('Beside the number 3');
  await app.cells.nth(4).hover();
  await expect(sentence).toHaveText('3 around, 1 found, 1 marked 1 among 18 possible');
  await expect(app.page.locator('.lens .ruled-out')).toHaveCount(5);
  await expect(app.cells.first()).toHaveAccessibleName(/ruled out/);
  await app.cells.first().click();
  await expect(app.cells.first()).toContainClass('number');
  await app.menu('toggle-ruled-out');
  await expect(app.page.locator('.ruled-out')).toHaveCount(0);
});

test('two numbers are compared on every layer, and the mine is taken in the lens', async ({ computer }) => {
  computer.chooseView('one');
  const app = await computer.launch(computer.writeGame(TO_COMPARE, { currentLayer: 1 }));
  await app.cells.first().click();
  await app.cells.nth(6).hover();
  await expect(app.page.locator('.lens-words')).toHaveText(
    'A needs 2 mines B needs 1 mineA 1 cell AB 2 shared B 1 cell',
  );
  const zones = await app.page
    .locator('.stage .zone')
    .evaluateAll((all) => all.map((zone) => zone.className));
  expect(zones.sort()).toEqual(['zone first', 'zone second', 'zone shared', 'zone shared']);
  await expectNoViolations(app.page, 'a comparison');
  await app.press('Enter');
  await app.button('Unopened A, layer 3, row 1, column 1').click();
  await app.expectScores(1, 0);
  await app.press('Escape');
  await expect(app.page.locator('.zone')).toHaveCount(0);
});

test('a number marks its neighbours, a drag marks a run, and one command clears them', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(TO_COMPARE, { currentLayer: 1 }));
  const marked = (mark: string) => app.page.locator(`.layers .mark-${mark}`);
  for (const mark of ['mine', 'safe']) {
    await app.cells.first().click({ button: 'right' });
    await expect(marked(mark)).toHaveCount(3);
  }
  await app.drop(computer.writeGame(gameWith(5, [0])));
  await expect(app.cells).toHaveCount(25);
  await app.cells.nth(5).hover();
  await app.page.mouse.down({ button: 'right' });
  await app.cells.nth(9).hover();
  await app.page.mouse.up({ button: 'right' });
  await app.press('Shift+ArrowDown');
  await expect(marked('mine')).toHaveCount(6);
  await app.menu('clear-marks');
  await expect(marked('mine')).toHaveCount(0);
});

test('the lens wears the skin', async ({ computer }) => {
  computer.chooseView('one');
  const app = await computer.launch();
  await app.cells.nth(12).hover();
  const face = app.page.locator('.face.unknown').first();
  const meadow = await face.evaluate((element) => getComputedStyle(element).backgroundImage);
  await app.drop(computer.write('Violet.png', flatStrip(8)));
  await app.page.locator('[value="minroob"]').check();
  await acceptImport(app.page);
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await app.cells.nth(12).hover();
  await expect(face).not.toHaveCSS('background-image', meadow);
});
