import { gameWith, playAll } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';

test('Persian applies at once to the page, menus, digits and errors, and mirrors all but the board', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(playAll(gameWith(3, [0, 1, 26]), [4])));
  await app.menu('settings');
  await app.page.getByRole('radio', { name: 'فارسی' }).check();
  await expect.poll(() => app.menuItem('save')).toMatchObject({ label: 'ذخیره' });
  await app.expectTitle('\u2068game.minroob\u2069 — مین‌روب');
  await expect(app.cells.nth(4)).toHaveText('۲');
  await app.page.getByLabel('رقم‌های لاتین').check();
  await expect(app.cells.nth(4)).toHaveText('2');
  await app.press('Escape');
  await expectNoViolations(app.page, 'Persian');

  const left = async (selector: string, index = 0) =>
    (await app.page.locator(selector).nth(index).boundingBox()).x;
  expect(await left('.tabs')).toBeGreaterThan(await left('.top-actions'));
  expect(await left('.board.main .cell', 1)).toBeGreaterThan(await left('.board.main .cell'));
  await app.press('ArrowRight', 'Enter');
  await expect(app.cells.nth(1)).toContainClass('bomb');
  await expect(app.page.locator('.announcer')).toContainText('مین پیدا کرد');
  expect(
    await app.page.evaluate(() =>
      [...document.fonts].some((font) => font.family.includes('Vazirmatn') && font.status === 'loaded'),
    ),
  ).toBe(true);
  await app.drop(computer.write('empty.json', ''));
  await expect(app.page.getByRole('alert')).toContainText('پرونده خالی است.');
});

test('it follows the system into Arabic, and number fields take either script’s digits', async ({
  computer,
}) => {
  computer.language = 'ar';
  const app = await computer.launch();
  await expect(app.page.locator('html')).toHaveAttribute('dir', 'rtl');
  await app.menu('new');
  await app.page.getByRole('radio', { name: 'مخصصة' }).check();
  await expect(app.page.getByLabel('طول الضلع')).toHaveValue('٥');
  await app.page.getByLabel('طول الضلع').fill('٣');
  await app.page.getByLabel('عدد الألغام').fill('۴');
  await app.press('Enter');
  await expect(app.cells).toHaveCount(9);
  await expect(app.page.locator('.mines-left')).toHaveText('٤ ألغام متبقية');
});
