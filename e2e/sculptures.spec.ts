import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { SCULPTURES } from '#shared/puzzles/sculptures.ts';
import { voxFile } from '#shared/testing/vox.ts';
import { answerFileDialog, hasNativeInput } from '../tools/drive/native-input.ts';
import { type App, expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

const cell = (app: App, index: number) => app.page.locator('.large-layers .cell').nth(index);
const FIGURE = '\ufeff<b>Step</b>\r\n#...\r\n##..\r\n###.\r\n\r\n....\r\n#... \r\n##.-\r\n';

test('a sculpture gets its name at the end, stands on the shelf, and opens solved', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.button('Play').click();
  await app.button('Start').click();
  await expect(app.page.locator('body')).not.toContainText('Chair');
  for (const mine of SCULPTURES[0].start.mines) await cell(app, mine).click();
  await expect(app.page.locator('.solved h2')).toHaveText('Chair');
  await expect(app.page.locator('.solid-cube.of-close')).toBeVisible();
  await app.menu('all-puzzles');
  await app.page.getByRole('button', { name: /^Chair/ }).click();
  await expect(app.page.locator('.solved h2')).toHaveText('Chair');
  await app.button('Play Again').click();
  await expect(app.page.locator('.large-layers .bomb')).toHaveCount(0);
});

test('a wrong call lets go of the pin, whose words would cover the mistake’s on a phone', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.button('Play').click();
  await app.button('Start').click();
  await app.page.setViewportSize({ width: 390, height: 780 });
  await app.page.locator('.large-layers .number-13').click();
  await expect(app.page.locator('.coach-line')).toContainText('13 among 13');
  await cell(app, SCULPTURES[0].start.mines.at(-1)).click({ button: 'right' });
  await expect(app.page.locator('.coach-line')).toContainText('That was a mine.');
});

test('the front page takes few Tabs, and a line total is pinned and read by keys', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.button('Play').focus();
  let presses = 0;
  for (; !(await app.button('New Puzzle').evaluate((button) => button === document.activeElement)); presses++)
    await app.press('Tab');
  expect(presses).toBeLessThanOrEqual(6);
  await app.button('Play').focus();
  await app.press('Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  await expect(app.page.locator('.puzzle-status')).toContainText('Lines 2');
  await app.page
    .getByRole('button', { name: /^Total \d/ })
    .first()
    .press('Enter');
  await expect(app.page.locator('.lens-words')).toContainText('in its line');
  await expect(app.page.locator('.zone').first()).toBeVisible();
  await expectNoViolations(app.page, 'a pinned total');
});

test('a dropped figure becomes a puzzle that outlasts a restart, stands on a shelf and can be sent', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.drop(computer.write('ragged.txt', FIGURE.replace('###.', '###')));
  await expect(app.page.locator('.notice')).toContainText('Line 4 has a length of 3');
  await app.drop(computer.write('walled.txt', '##\n#.'));
  await expect(app.page.getByRole('dialog')).toContainText('none of its safe cells');
  await expectNoViolations(app.page, 'a refused figure');
  await app.button('Cancel').click();
  await app.drop(computer.write('step.txt', FIGURE));
  await expect(app.page.locator('.large-layers .hole')).toHaveCount(1);
  await cell(app, 0).click();
  await expect.poll(() => computer.stored('puzzle').attempts[0].calls.length).toBe(1);
  await app.quit();

  const again = await computer.launch();
  await again.menu('show-puzzles');
  await again.button('Resume').click();
  for (const mine of [4, 5, 8, 9, 10, 16, 20, 21]) await cell(again, mine).click();
  await expect(again.page.locator('.solved h2')).toHaveText('<b>Step</b>');

  await again.menu('all-puzzles');
  await again.button('Copy <b>Step</b> for a friend').click();
  await expect(again.page.locator('.notice')).toContainText('Copied');
  const line = await again.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(line).not.toContain('Step');
  await again.button('Remove <b>Step</b>').dblclick();
  await expect.poll(() => computer.stored('progress').figures).toMatchObject([{ isRemoved: true }]);
  await expectNoViolations(again.page, 'a removed figure');
  await again.button('Undo').click();
  await expect(again.page.locator('.own-figures .tile.done')).toContainText('<b>Step</b>');
  const [{ start }] = computer.stored('progress').figures;
  await again.quit();

  computer.data = computer.path('friend');
  const friend = await computer.launch();
  await friend.menu('show-puzzles');
  await friend.page.getByRole('textbox').fill(line);
  await friend.press('Enter');
  await expect.poll(() => computer.stored('puzzle')?.attempts[0].start).toEqual(start);
  await expect(friend.page.locator('body')).not.toContainText('Step');
});

test('a call is made on release and never by a drag, and a key calls what is pinned', async ({
  computer,
}) => {
  const { start } = SCULPTURES.find((each) => each.start.subtotals.length > 0);
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.button('Play').focus();
  await app.press('Tab', 'ArrowDown', 'ArrowDown', 'Enter');
  await app.button('Start').click();
  const unopened = app.page.locator('.large-layers .unknown');
  await unopened.first().hover();
  const before = await unopened.count();
  await app.page.mouse.down({ button: 'right' });
  await unopened.last().hover();
  await app.page.mouse.up({ button: 'right' });
  await app.page.locator('.subtotal').first().click();
  await expect(app.page.locator('.zone').first()).toBeVisible();
  await expect(unopened).toHaveCount(before);
  await app.press('KeyA');
  await expect.poll(() => computer.stored('puzzle').attempts[0].calls.length).toBeGreaterThan(0);
  const called = computer.stored('puzzle').attempts[0].calls.map((call) => call.cell);
  expect(start.subtotals[0]).toEqual(expect.arrayContaining(called));
});

test('the solid is carved at every call, shows the pointed cell, and a wrong claim is explained by its clue', async ({
  computer,
}) => {
  const { mines } = SCULPTURES[0].start;
  const app = await computer.launch();
  await app.menu('show-puzzles');
  await app.button('Play').click();
  await app.button('Start').click();
  const picture = () =>
    app.page.locator('.live-solid canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const changes = async (deed) => {
    const before = await picture();
    await deed();
    await expect.poll(picture).not.toBe(before);
  };
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(10_000);
  await changes(() => cell(app, mines[0]).click());
  await expect(app.page.locator('.pointed-cell')).toBeVisible();
  await changes(() => app.page.locator('.live-solid').press('ArrowLeft'));
  await app.page.locator('.large-layers .number-13').click();
  await app.button('All Safe').click();
  await expect(app.page.locator('.coach-line')).toContainText(
    /Not all safe: that 13 still needed (\d+) of its \1 cells/,
  );
  await app.button('Why?').click();
  await expect(app.page.locator('.explanation')).toContainText('Every one of them was a mine');
  await expectNoViolations(app.page, 'a sculpture');
  await app.press('F1');
  await expect(app.page.getByRole('dialog').locator('.clue-key li')).toHaveCount(1);
});

test('a model is chosen from its file, shrunk, solved and saved as a picture in its colours', async ({
  computer,
}) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  const bar = (length) => Array.from({ length }, (_, x) => [x, 0, x < length / 3 ? 1 : 0, 1]);
  const app = await computer.launch();
  await app.drop(computer.write('Red bar.vox', voxFile([bar(30), bar(4)], { palette: [[220, 0, 0]] })));
  await expect(app.page.getByRole('dialog')).toContainText('1×2×30, so it was shrunk to');
  await expectNoViolations(app.page, 'a choice of models');
  await app.page.getByRole('combobox').selectOption('1');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  for (const mine of [0, 1, 6, 7]) await cell(app, mine).click();
  await expect(app.page.locator('.solved h2')).toHaveText('Red bar');
  const path = computer.path('bar.png');
  await app.button('Save Picture').click();
  await answerFileDialog('Save Picture', path);
  await expect(app.page.locator('.notice')).toContainText('Saved bar.png');
  const { data } = PNG.sync.read(readFileSync(path));
  const red = data.filter((part, at) => at % 4 === 0 && part > 120 && data[at + 1] < 80).length;
  expect(red / (data.length / 4)).toBeGreaterThan(0.05);
});
