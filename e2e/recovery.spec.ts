import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { gameWith } from '#shared/testing/games.ts';
import { expect, test } from './support/app.ts';

const GAME = gameWith(3, [0, 13, 14, 26]);

test('the next launch resumes exactly: moves, undone moves, cursor, theme, zoom and window', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  const { x, y } = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const bounds = { x: x + 60, y: y + 40, width: 900, height: 620 };
  await app.electron.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    bounds,
  );
  const ratio = await app.page.evaluate(() => devicePixelRatio);
  await app.play(0, 13);
  await app.menu('undo');
  await app.menu('theme-dark');
  await app.menu('zoom-in');
  await app.expectEnabled('zoom-reset', true);
  await app.press('End', 'ArrowDown', 'ArrowRight');
  await app.quit();

  const again = await computer.launch();
  await again.expectScores(1, 0);
  await again.expectEnabled('redo', true);
  await again.press('Enter');
  await expect(again.cells.nth(8)).toContainClass('bomb user2');
  await again.expectLayer(3);
  expect(await again.page.evaluate(() => devicePixelRatio)).toBeCloseTo(ratio * 1.1);
  await expect(again.page.locator('body')).toHaveCSS('background-color', 'rgb(26, 34, 53)');
  expect(
    await again.electron.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return [window.getBounds(), window.getBackgroundColor()];
    }),
  ).toEqual([bounds, '#1A2235']);
});

for (const [damage, content] of Object.entries({
  truncated: '{"version":1,"theme":"dark","zo',
  empty: '',
  'full of NUL bytes': '\0'.repeat(64),
  'of wrong types': '{"version":1,"theme":"dark","setup":7}',
})) {
  test(`settings that are ${damage} are set aside, and the game stays`, async ({ computer }) => {
    const app = await computer.launch(computer.writeGame(GAME));
    await app.play(0);
    await app.quit();
    computer.write('data/settings.json', content);
    const again = await computer.launch();
    await again.expectScores(1, 0);
    await again.page.getByRole('alert').waitFor();
    const [copy] = readdirSync(computer.data).filter((name) => name.startsWith('settings.damaged-'));
    await expect(again.page.getByRole('alert')).toContainText(copy);
    expect(readFileSync(computer.path(`data/${copy}`), 'utf8')).toBe(content);
    await expect(again.page.locator('html')).toHaveAttribute(
      'data-theme',
      content.includes('dark') ? 'dark' : 'system',
    );
  });
}

test('a damaged game does not take the settings with it', async ({ computer }) => {
  computer.writeSettings({ theme: 'dark' });
  computer.write('data/game.json', '{"version":1,"game":{"save":[]}}');
  const app = await computer.launch();
  await expect(app.page.getByRole('alert')).toContainText('game.json was damaged');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a failing autosave is shown once, and catches up when it can', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await expect.poll(() => existsSync(computer.path('data/game.json'))).toBe(true);
  rmSync(computer.path('data/game.json'));
  mkdirSync(computer.path('data/game.json/in the way'), { recursive: true });
  await app.play(0);
  await expect(app.page.getByRole('alert')).toContainText('cannot store your progress');
  await app.button('Dismiss').click();
  await app.play(13);
  await app.menu('save');
  await expect(app.page.getByText('Saved game.minroob')).toBeVisible();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  rmSync(computer.path('data/game.json'), { recursive: true });
  await app.play(14);
  await app.quit();
  await (await computer.launch()).expectScores(2, 1);
});

test('a crashed renderer comes back with the game', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.play(0);
  await app.expectTitle('game.minroob • unsaved — Minroob');
  // Playwright gives up on a page that crashed, so the new one is read through the main process.
  const text = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    const reloaded = new Promise<void>((resolve) => page.once('did-finish-load', resolve));
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return page.executeJavaScript(`new Promise(function look(done) {
      document.querySelector('.notice') ? done(document.body.textContent) : setTimeout(look, 20, done);
    })`);
  });
  expect(text).toMatch(/3 mines left.*has come back with your game/);
});

test('an error in a screen shows a way back to the game', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.play(0);
  await app.page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('broken on purpose');
    };
  });
  await app.menu('about');
  await expect(app.page.getByRole('alert')).toContainText('broken on purpose');
  await app.button('Back to the Game').click();
  await app.play(13);
  await app.expectScores(1, 1);
});

test('a replaced game stays stored while Recent Games cannot be written, and both are stored at quit', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await app.play(0);
  const stored = (name: string) => JSON.parse(readFileSync(computer.path(`data/${name}.json`), 'utf8'));
  await expect
    .poll(() => existsSync(computer.path('data/game.json')) && stored('game').game.save.moves)
    .toEqual([0]);
  const unblock = computer.blockWriting('recent-games');
  await app.menu('new');
  await app.button('Start Game').click();
  await expect(app.page.getByRole('alert')).toContainText('cannot store your progress');
  expect(stored('game').game.save.moves).toEqual([0]);
  unblock();
  await app.quit();
  expect([stored('recent-games').games[0].save.moves, stored('game').game.save.start.n]).toEqual([[0], 5]);
});
