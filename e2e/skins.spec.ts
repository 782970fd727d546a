import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { seededRandom } from '#shared/random.ts';
import { photograph } from '#shared/testing/awkward-strips.ts';
import { gameWith } from '#shared/testing/games.ts';
import { answerFileDialog, hasNativeInput } from '../tools/drive/native-input.ts';
import { expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { acceptImport, flatStrip, pictureOf, pixelAt, stripPng } from './support/pictures.ts';

test('the ground is one landmass that is dug away, pixel for pixel at any zoom', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [4, 26])));
  const grounds = await app.page.locator('.board.main .ground, .board.current .ground').all();
  const alphas = (x: number, y: number) =>
    Promise.all(grounds.map(async (ground) => (await pixelAt(ground, x, y))[3]));
  await expect.poll(() => alphas(1 / 3, 0.5)).toEqual([255, 255]);
  await app.play(4);
  await expect.poll(() => alphas(0.5, 0.5)).toEqual([0, 0]);
  // No block's side reaches the middle of the cell, where its digit is.
  for (const y of [0.45, 0.55]) expect((await alphas(0.5, y))[0]).toBeLessThan(40);
  const ratio = await app.page.evaluate(() => devicePixelRatio);
  await app.menu('zoom-in');
  await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBeGreaterThan(ratio);
  await app.expectGroundDrawn();
});

test('the map is painted by mouse, touch and keys, and explains the cell pointed at', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.menu('show-skins');
  await expect(app.page.locator('.previews [role="img"]')).toHaveCount(2);
  await app.page.getByLabel('How it works').check();
  await expect(app.page.locator('.shapes canvas')).toHaveCount(47);
  await app.button('Clear').click();
  const facts = app.page.locator('.cell-facts');
  const box = await app.page.getByRole('application').boundingBox();
  const at = (column: number, row: number) => ({
    x: box.x + ((column + 0.5) * box.width) / 12,
    y: box.y + ((row + 0.5) * box.width) / 12,
  });
  await app.page.mouse.move(at(5, 3).x, at(5, 3).y);
  await app.page.mouse.down();
  await app.page.mouse.move(at(2, 3).x, at(2, 3).y);
  await app.page.mouse.up();
  await expect(facts).toContainText('Mask 2: End cap');
  await app.press('Shift+ArrowUp', 'ArrowDown');
  await expect(facts).toContainText('Mask 3: Outer corner');
  await expect(facts).toContainText('North-east: Inner corner, 180°');
  await app.press('Space');
  await expect(facts).toContainText('empty');
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(0, 0)] });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(facts).toContainText('Mask 0: Isolated');
  await app.page.getByLabel('Border counts as filled').check();
  await expect(facts).toContainText('Mask 9');
});

test('an imported skin applies at once, survives a restart, and can be renamed and removed', async ({
  computer,
}) => {
  const app = await computer.launch();
  const blueOfGround = async ({ page }) => (await pixelAt(page.locator('.board.main .ground'), 0.5, 0.5))[2];
  await app.drop(computer.write('Violet.PNG', flatStrip(9, 'down')));
  await app.page.locator('[value="minroob"]').check();
  await acceptImport(app.page);
  await expect.poll(() => blueOfGround(app)).toBeGreaterThan(190);
  await app.quit();

  const again = await computer.launch();
  await expect.poll(() => blueOfGround(again)).toBeGreaterThan(190);
  await again.menu('show-skins');
  await expect(again.page.getByRole('radio', { name: 'Violet' })).toBeChecked();
  const reds = async () =>
    new Set((await pictureOf(again.page.locator('.sketch-canvas'))).data.filter((_, at) => at % 4 === 0));
  await expect.poll(reds, 'pixel art is not blurred').toEqual(new Set([0, 40, 80, 120, 160, 200]));
  await again.button('Rename').click();
  await again.page.getByLabel('Name', { exact: true }).fill(' stone');
  await again.press('Enter');
  await expect(again.page.getByRole('dialog')).toContainText('Another skin has that name');
  await again.page.getByLabel('Name', { exact: true }).fill('<b>Plum');
  await again.press('Enter');
  await expect(again.page.getByRole('radio', { name: '<b>Plum' })).toBeChecked();
  await again.button('Remove').click();
  await again.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(again.page.getByRole('radio', { name: 'Meadow' })).toBeChecked();
  await expect
    .poll(() => JSON.parse(readFileSync(computer.path('data/skins.json'), 'utf8')).skins)
    .toEqual([]);
});

test('a photograph gets a warning and no layout, and nothing is imported on Cancel', async ({ computer }) => {
  const app = await computer.launch();
  const { pixels, grid } = photograph(seededRandom('beach'));
  const png = Object.assign(new PNG({ width: 5 * grid.size, height: grid.size }), {
    data: Buffer.from(pixels),
  });
  await app.drop(computer.write('Beach.png', PNG.sync.write(png)));
  await expect(app.page.getByRole('alert')).toContainText('does not look like a strip');
  await expect(app.page.locator('.layouts :checked')).toHaveCount(0);
  await app.button('Cancel').click();
  await app.menu('show-skins');
  await expect(app.page.locator('.skin-list').getByRole('radio')).toHaveCount(4);
});

test('a wrong picture is refused with its cause, and the skin stays', async ({ computer }) => {
  computer.writeSettings({ skin: 'stone' });
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.page.getByRole('application').waitFor();
  for (const [cause, content] of [
    ['is 100×32 pixels', PNG.sync.write(new PNG({ width: 100, height: 32 }))],
    ['not a PNG', 'GIF89a'],
    ['is blank', PNG.sync.write(new PNG({ width: 80, height: 16 }))],
    ['limit of 4 MB', Buffer.alloc(2 ** 22 + 1)],
    ['damaged', flatStrip(16).fill(7, 45, 60)],
  ] as const) {
    await app.drop(computer.write('wrong.png', content));
    await expect(app.page.getByRole('alert')).toContainText(cause);
  }
  await expect(app.page.getByRole('radio')).toHaveCount(4);
  await expect(app.page.getByRole('radio', { name: 'Stone' })).toBeChecked();
});

test('a template comes back as a skin, and Tiled reads its export as we draw it', async ({ computer }) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  computer.writeSettings({ skin: 'ice' });
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.button('Save Template').click();
  await answerFileDialog('Save Picture', computer.path('a&b.png'));
  await expect.poll(() => existsSync(computer.path('a&b.png'))).toBe(true);
  await app.button('Import Skin').click();
  await answerFileDialog('Import Skin', computer.path('a&b.png'));
  await expect(app.page.locator('.layouts :checked')).toHaveValue('minroob');
  await acceptImport(app.page);
  await app.button('Rename').click();
  await app.page.getByLabel('Name', { exact: true }).fill('"><x> & یخ');
  await app.press('Enter');
  await app.button('Export for Tiled').click();
  await answerFileDialog('Export for Tiled', computer.path('a&b.tsx'));
  await expect(app.page.getByText('Exported')).toBeVisible();

  const options = {
    cwd: computer.folder,
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: computer.folder },
    stdio: 'ignore',
  } as const;
  execFileSync('tiled', ['--export-tileset', 'json', 'a&b.tsx', 'read.json'], options);
  const { name, wangsets } = JSON.parse(readFileSync(computer.path('read.json'), 'utf8'));
  expect([name, wangsets[0].type]).toEqual(['"><x> & یخ', 'mixed']);
  expect(new Set(wangsets[0].wangtiles.map(({ wangid }) => wangid.join())).size).toBe(47);

  execFileSync('tmxrasterizer', ['a&b.tmx', 'drawn.png'], options);
  const theirs = PNG.sync.read(readFileSync(computer.path('drawn.png')));
  // Shown at the skin's own size, so that neither picture is scaled.
  await app.page.getByRole('application').evaluate((map) => map.style.setProperty('--cell', '16px'));
  const ours = () => pictureOf(app.page.locator('.sketch-canvas'));
  await expect.poll(async () => (await ours()).width).toBe(theirs.width);
  expect((await ours()).data.equals(theirs.data)).toBe(true);
});

test('a file dropped during Rename does not take the name', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.page.locator('.sketch').waitFor();
  await app.drop(computer.write('one.png', flatStrip(8)));
  await acceptImport(app.page);
  await app.button('Rename').click();
  await app.page.getByRole('textbox').fill('first');
  await app.drop(computer.write('two.png', flatStrip(8)));
  await app.page.getByRole('textbox').press('Enter');
  await acceptImport(app.page);
  await expect(app.page.locator('.skin-list')).toContainText('firsttwo');
});

test('one drawing looks the same from every layout, and its layout can be changed', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.page.getByRole('application').evaluate((map) => map.style.setProperty('--cell', '16px'));
  const drawn = async () => (await pictureOf(app.page.locator('.sketch-canvas'))).data.toString('base64');
  async function imported(layout, art) {
    await app.drop(computer.write(`${layout}.png`, stripPng(layout, { size: 16, inset: 0.25, ...art })));
    await expect(app.page.locator('.layouts :checked')).toHaveValue(layout);
    await acceptImport(app.page);
    await expect(app.page.locator('.skin-list label:has(:checked)')).toContainText(layout);
    await app.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return drawn();
  }
  const ours = await imported('minroob', {});
  expect(await imported('full-first', { isDown: true })).toBe(ours);
  expect(await imported('rpg-maker', {})).toBe(ours);
  const lit = await imported('minitiles', { isLit: true, isPainted: true });
  expect(await imported('rpg-maker', { isLit: true, isPainted: true, isDown: false })).toBe(lit);
  const dual = await imported('dual-grid', { size: 8 });
  expect(await imported('dual-grid', { size: 8, turns: 1 })).toBe(dual);

  await app.button('Layout').click();
  await expectNoViolations(app.page, 'the layouts');
  await app.page.locator('[value="minitiles"]').check();
  await acceptImport(app.page);
  await expect.poll(async () => (await drawn()) === dual).toBe(false);
  expect(computer.stored('skins').skins.at(-1)).toMatchObject({ name: 'dual-grid 2', layout: 'minitiles' });
});

test('its help is about skins', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.page.locator('.sketch').waitFor();
  await app.button('How to Play').click();
  await expect(app.page.getByRole('dialog')).toContainText('Save Template');
});
