import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gameWith, playAll, saveText } from '#shared/testing/games.ts';
import { answerFileDialog, answerQuestion, hasNativeInput } from '../tools/drive/native-input.ts';
import { expect, test } from './support/app.ts';

const GAME = gameWith(3, [0, 13, 14, 26]);
const OTHER = playAll(gameWith(4, [0, 1]), [0]);
const movesIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).moves;

test('Save asks before it replaces a file that another program has changed', async ({ computer }) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  const path = computer.writeGame(GAME);
  const app = await computer.launch(path);
  await app.expectTitle('game.minroob — Minroob');
  computer.writeGame(OTHER);
  await app.expectTitle('game.minroob • unsaved — Minroob');
  await app.play(13);
  await app.menu('save');
  await answerQuestion('Save', 0);
  await app.menu('save');
  await answerQuestion('Save', 2);
  await app.expectTitle('game.minroob — Minroob');
  expect(movesIn(path)).toEqual([13]);
  await app.play(14);
  await app.menu('save');
  await expect.poll(() => movesIn(path)).toEqual([13, 14]);
});

test('a resumed game does not save over the game that took its file', async ({ computer }) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  const path = computer.writeGame(GAME);
  const app = await computer.launch(path);
  await app.drop(computer.writeGame(OTHER));
  await expect(app.cells).toHaveCount(16);
  await app.menu('recent-games');
  await app.button('Resume').click();
  await expect(app.cells).toHaveCount(9);
  await app.expectTitle('game.minroob • unsaved — Minroob');
  await app.menu('save');
  await answerQuestion('Save', 1);
  await answerFileDialog('Save As', computer.path('mine.minroob'));
  await app.expectTitle('mine.minroob — Minroob');
  expect(readFileSync(path, 'utf8')).toBe(saveText(OTHER));
});

test('a later release’s documents stay byte for byte, and play goes on beside them', async ({ computer }) => {
  const text = '{ "version": 99, "future": true }\n';
  const paths = ['settings', 'game', 'recent-games', 'scores'].map((name) =>
    computer.write(`data/${name}.json`, text),
  );
  const app = await computer.launch(computer.writeGame(GAME));
  await expect(app.page.getByRole('alert')).toHaveText([/A newer Minroob made/]);
  await app.play(0);
  await app.menu('theme-dark');
  await app.quit();
  await (await computer.launch()).expectScores(1, 0);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(paths.map(() => text));
});

test('without a data folder that can be written, it opens, plays and says so', async ({ computer }) => {
  // Not by permissions, which do not bind root.
  computer.data = join(computer.write('a file', ''), 'data');
  const app = await computer.launch(computer.writeGame(GAME));
  await expect(app.page.getByRole('alert')).toContainText('cannot store your progress');
  await app.play(0);
  await app.expectScores(1, 0);
});

test('a data folder that is deleted during play comes back whole', async ({ computer }) => {
  const names = ['settings', 'scores', 'skins', 'recent-games', 'blocks', 'sketch'];
  for (const name of names)
    computer.write(`data/${name}.json`, readFileSync(`shared/store/fixtures/v1/${name}.json`));
  const before = names.map((name) => computer.stored(name));
  const app = await computer.launch(computer.writeGame(GAME));
  await expect.poll(() => computer.stored('game')).toBeDefined();
  rmSync(computer.data, { recursive: true, maxRetries: 5 });
  await app.play(0);
  await app.quit();
  expect(names.map((name) => computer.stored(name))).toMatchObject(before);
  expect(computer.stored('game').game.save.moves).toEqual([0]);
});

test('the warning goes by itself once storing works again', async ({ computer }) => {
  const unblock = computer.blockWriting('game');
  const app = await computer.launch(computer.writeGame(GAME));
  await expect(app.page.getByRole('alert')).toContainText('cannot store your progress');
  unblock();
  await expect(app.page.getByRole('alert')).toHaveCount(0, { timeout: 20_000 });
  expect(computer.stored('game').game.save.start.n).toBe(3);
});

test('the painted map outlives a restart, and Clear can be undone', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('show-skins');
  await app.page.getByLabel('How it works').check();
  await app.page.getByRole('application').press('Space');
  await expect(app.page.locator('.cell-facts')).toContainText('empty');
  await app.button('Clear').click();
  await expect.poll(() => computer.stored('sketch')?.map.filled).not.toContain(true);
  await app.menu('undo');
  await expect.poll(() => computer.stored('sketch').map.filled).toContain(true);
  await app.quit();
  const again = await computer.launch();
  await again.menu('show-skins');
  await again.page.getByLabel('How it works').check();
  await expect(again.page.locator('.cell-facts')).toContainText('empty');
  await again.page.getByRole('application').press('ArrowRight');
  await expect(again.page.locator('.cell-facts')).toContainText('Mask');
});
