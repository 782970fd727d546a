import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { promisify } from 'node:util';
import { formatPositionOf } from '#shared/minroob/files/position-file.ts';
import { gameWith, playAll, saved } from '#shared/testing/games.ts';
import { answerFileDialog, hasNativeInput } from '../tools/drive/native-input.ts';
import { ELECTRON, expect, test } from './support/app.ts';

const GAME = gameWith(3, [0, 13, 26]);
const POSITION = formatPositionOf(saved(GAME, { currentLayer: 1 }));

test.describe('with the system’s dialogs', () => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');

  test('a position is played halfway, saved, loaded after a restart and finished', async ({ computer }) => {
    const app = await computer.launch(computer.write('board.json', POSITION));
    await app.expectLayer(2);
    await app.play(0, 1, 13);
    await app.menu('save');
    await answerFileDialog('Save As', computer.path('half'));
    await app.expectTitle('half.minroob — Minroob');
    expect(readFileSync(computer.path('board.json'), 'utf8')).toBe(POSITION);
    await app.quit();

    rmSync(computer.data, { recursive: true });
    const again = await computer.launch();
    await again.menu('open');
    await answerFileDialog('Load', computer.path('half.minroob'));
    await again.expectScores(2, 0);
    await again.expectLayer(2);
    await again.menu('undo');
    await again.expectScores(1, 0);
    await again.play(26, 13);
    await expect(again.state).toHaveClass('state win-1');
  });

  test('dialogs remember their folder, and offer names that stay in it', async ({ computer }) => {
    mkdirSync(computer.path('kept'));
    const app = await computer.launch();
    await app.menu('new');
    await app.page.getByText('More options').click();
    await app.page.getByLabel('Name of player 1').fill('../x');
    await app.press('Enter');
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
    await app.press('3');
    await app.menu('export-position');
    await answerFileDialog('Export Position', computer.path('kept/out.json'));
    await expect(app.page.getByText('Exported out.json')).toBeVisible();
    const { board, ...header } = JSON.parse(readFileSync(computer.path('kept/out.json'), 'utf8'));
    expect(header).toEqual({ n: 5, currentLayer: 2, turn: 1 });
    expect(board.flat().filter((cell) => cell.hasBomb)).toHaveLength(15);
    await app.menu('save-as');
    await answerFileDialog('Save As', null);
    await expect.poll(() => existsSync(computer.path('kept/x.minroob'))).toBe(true);
  });
});

test('the title names the file and shows unsaved moves, across a restart', async ({ computer }) => {
  const path = computer.writeGame(GAME, {}, 'بازی من/Our Game.MINROOB');
  const app = await computer.launch(path);
  await app.expectTitle('Our Game.MINROOB — Minroob');
  await app.play(0);
  await app.expectTitle('Our Game.MINROOB • unsaved — Minroob');
  await app.quit();
  const again = await computer.launch();
  await again.expectTitle('Our Game.MINROOB • unsaved — Minroob');
  await again.menu('save');
  await again.expectTitle('Our Game.MINROOB — Minroob');
  expect(JSON.parse(readFileSync(path, 'utf8')).moves).toEqual([0]);
});

test('a save into a vanished folder says so and stays unsaved', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME, {}, 'stick/game.minroob'));
  await app.play(0);
  rmSync(computer.path('stick'), { recursive: true });
  await app.menu('save');
  await expect(app.page.getByRole('alert')).toContainText(
    'Could not save game.minroobIts folder no longer exists.',
  );
  await app.expectTitle('game.minroob • unsaved — Minroob');
});

test('a file that cannot be read gives its cause and leaves the game alone', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(playAll(GAME, [0])));
  truncateSync(computer.write('huge.json', ''), 11 * 2 ** 20);
  await app.drop(computer.path('huge.json'));
  await expect(app.page.getByRole('alert')).toContainText('larger than the limit of 10 MB');
  await app.drop(computer.write('cut.json', POSITION.slice(0, 200)));
  await expect(app.page.getByRole('alert')).toContainText(
    'Could not open cut.jsonThe file ends in the middle',
  );
  await app.expectScores(1, 0);
  await app.quit();
  const again = await computer.launch(computer.path('missing.minroob'));
  await expect(again.page.getByRole('alert')).toContainText('does not exist');
  await again.expectScores(1, 0);
});

test('files open by drop, from a second launch and from Open Recent, all in one window', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.drop(computer.write('no extension', POSITION));
  await expect(app.cells).toHaveCount(9);
  computer.writeGame(gameWith(4, [0]));
  await promisify(execFile)(ELECTRON, computer.argumentsFor('game.minroob'), { cwd: computer.folder });
  await expect(app.cells).toHaveCount(16);
  await app.electron.evaluate(({ Menu }) => {
    const recent = Menu.getApplicationMenu()?.getMenuItemById('open-recent')?.submenu?.items;
    recent?.find(({ label }) => label === 'no extension')?.click();
  });
  await expect(app.cells).toHaveCount(9);
  expect(app.electron.windows()).toHaveLength(1);
});

test('names stay text', async ({ computer }) => {
  const name = '<img src=x onerror=alert(1)>';
  const app = await computer.launch(
    computer.writeGame(playAll(gameWith(2, [0]), [0]), { names: [name, '{name}'] }),
  );
  await expect(app.page.locator('.seat-name')).toHaveText([name, '{name}']);
  await app.button('Result').click();
  await expect(app.page.getByRole('heading', { name: `${name} wins!` })).toBeVisible();
  await expect(app.page.locator('img[src=x]')).toHaveCount(0);
});

test('a move made in the first instant of a file’s launch stays', async ({ computer }) => {
  const app = await computer.launchToBoard(computer.writeGame(GAME));
  await app.press('Enter');
  // Notices are held back along with games, so once this one shows, any game sent before it has come too.
  await app.drop(computer.write('empty.json', ''));
  await app.page.getByRole('alert').waitFor();
  await app.expectScores(1, 0);
});

test('a position stays saved while only the view changes, and loading it again shelves nothing', async ({
  computer,
}) => {
  const path = computer.write('board.json', POSITION);
  const app = await computer.launch(path);
  await app.press('KeyE');
  await expect
    .poll(() => JSON.parse(readFileSync(`${computer.data}/game.json`, 'utf8')).game.save.currentLayer)
    .toBe(2);
  await app.expectTitle('board.json — Minroob');
  await app.drop(path);
  await app.expectLayer(2);
  await app.menu('recent-games');
  await expect(app.page.getByRole('dialog')).toContainText('waits here');
});

test('a notice can be read and dismissed while a dialog is open', async ({ computer }) => {
  const app = await computer.launch();
  await app.menu('new');
  await app.button('Start Game').waitFor();
  await app.drop(computer.write('notes.txt', 'milk'));
  await app.button('Dismiss').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await expect(app.button('Start Game')).toBeVisible();
});
