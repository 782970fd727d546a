import { readFileSync } from 'node:fs';
import { startBlocks } from '#shared/blocks/game.ts';
import { ROWS } from '#shared/blocks/well.ts';
import { wellOf } from '#shared/testing/wells.ts';
import { range } from '#shared/values.ts';
import { hasNativeInput, pressNative } from '../tools/drive/native-input.ts';
import { type App, type Computer, expect, test } from './support/app.ts';
import { expectNoViolations } from './support/axe.ts';
import { pixelAt } from './support/pictures.ts';

const figure = (app: App, name: string) => app.page.locator(`[data-figure="${name}"] dd`);
const expectPhase = (app: App, phase: string) =>
  expect(app.page.locator('.blocks')).toHaveAttribute('data-phase', phase);

/** Resumes a stored game with the page's clock stopped, so that only the test moves time. */
async function resumed(computer: Computer, game: object = {}) {
  const piece = { kind: 'T', facing: 0, x: 3, y: 10 };
  computer.write(
    'data/blocks.json',
    JSON.stringify({ version: 1, game: { ...startBlocks('marathon', 1, ''), piece, ...game } }),
  );
  const app = await computer.launch();
  await app.menu('show-blocks');
  await expectPhase(app, 'paused');
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.button('Resume').click();
  await countDown(app);
  return app;
}

async function countDown(app: App) {
  await expectPhase(app, 'countdown');
  await app.page.clock.runFor(1500);
  await expectPhase(app, 'playing');
}

/** Pausing stores the game. */
async function expectStored(app: App, computer: Computer, game: object) {
  await app.press('Escape');
  await expect
    .poll(() => JSON.parse(readFileSync(computer.path('data/blocks.json'), 'utf8')).game)
    .toMatchObject(game);
  await app.press('Escape');
  await countDown(app);
}

test('one key starts it; leaving pauses it, and both games survive a restart', async ({ computer }) => {
  const app = await computer.launch();
  await app.play(62);
  const cube = await app.cube();
  await app.press('b');
  await expectPhase(app, 'playing');
  await app.press('Space');
  await expect(figure(app, 'score')).not.toHaveText('0');
  const score = await figure(app, 'score').textContent();
  await app.menu('show-minroob');
  await expect.poll(() => app.cube()).toEqual(cube);
  await app.quit();

  const again = await computer.launch();
  await again.menu('show-blocks');
  await expectPhase(again, 'paused');
  await expect(figure(again, 'score')).toHaveText(score);
  await again.button('Quit').click();
  await expect(figure(again, 'best')).toHaveText(score);
  await again.button('Best Results').click();
  await expect(again.page.getByRole('dialog').getByRole('listitem')).toHaveText(
    new RegExp(`^1${score}.*${new Date().getFullYear()}$`),
  );
  await expectNoViolations(again.page, 'best results');
  await again.press('Escape', 'F1');
  await expect(again.page.getByRole('dialog')).toContainText('falling pieces');
  expect(await again.menuItem('source')).toBeFalsy();
});

test('keys move, turn and hold; a held Space drops one piece; losing focus lets go of all', async ({
  computer,
}) => {
  const app = await resumed(computer);
  await app.press('a', 'ArrowLeft', 'x', 'w', 'z');
  await expectStored(app, computer, { piece: { x: 1, facing: 1 } });
  await app.page.keyboard.down('d');
  await app.page.clock.runFor(240);
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectPhase(app, 'paused');
  await app.press('m');
  await countDown(app);
  await app.page.clock.runFor(300);
  await expectStored(app, computer, { piece: { x: 4 } });
  await app.press('ShiftLeft');
  for (const _ of range(3)) await app.page.keyboard.down('Space');
  await expectStored(app, computer, { held: 'T', score: 38 });
});

test('four lines are cleared and named, finish a Sprint and set its best time', async ({ computer }) => {
  const well = wellOf(['#.........', ...range(4).map(() => '#########.')]);
  const app = await resumed(computer, {
    mode: 'sprint',
    lines: 36,
    time: 83_450,
    fellAt: 83_450,
    well,
    piece: { kind: 'I', facing: 1, x: 7, y: ROWS - 4 },
  });
  const alphaInRow = async (row: number) =>
    (await pixelAt(app.page.locator('.well'), 0.55, (row + 0.5) / 21))[3];
  await expect.poll(() => alphaInRow(19)).toBe(255);
  await app.press('Space');
  await expect(app.page.locator('.callout')).toHaveText('Four lines');
  await expect(app.page.getByRole('alert')).toHaveText('Finished!1:23.45A new best!');
  await expect(app.page.locator('.game-facts')).toContainText('Pieces a second0.01Fours1');
  expect(await alphaInRow(19)).toBe(0);
  await expect(figure(app, 'best')).toHaveText('1:23.45');
});

test('a moving piece leaves the well as it would be drawn afresh', async ({ computer }) => {
  const app = await resumed(computer, { well: wellOf(['##.......#', '###.##.###']) });
  const well = app.page.locator('.well');
  const picture = () => well.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect.poll(async () => (await pixelAt(well, 0.05, 20.5 / 21))[3]).toBe(255);
  const before = await picture();
  await app.press('a', 'a', 'x', 'a', 'd', 'z', 'z');
  await app.page.clock.runFor(1700);
  const moved = await picture();
  expect(moved).not.toBe(before);
  await app.menu('show-minroob');
  await expect(well).toHaveCount(0);
  await app.menu('show-blocks');
  await expect.poll(async () => (await picture()) === moved).toBe(true);
});

test('real touches drag, tap and flick', async ({ computer }) => {
  const app = await resumed(computer);
  const box = await app.page.locator('.well').boundingBox();
  const devtools = await app.page.context().newCDPSession(app.page);
  async function stroke(columns: number, rows: number, ms: number) {
    const start = Date.now() / 1000;
    const at = (share: number) => [
      {
        x: box.x + (5 + columns * share) * (box.width / 10),
        y: box.y + (10 + rows * share) * (box.width / 10),
      },
    ];
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: at(0),
      timestamp: start,
    });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: at(share),
        timestamp: start + (share * ms) / 1000,
      });
    }
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: start + ms / 1000,
    });
  }
  await stroke(-2.4, 0, 40);
  await stroke(0, 0, 40);
  await expectStored(app, computer, { piece: { x: 1, facing: 1 } });
  await stroke(0, -4, 40);
  await stroke(0, 5, 40);
  await expectStored(app, computer, { held: 'T', canHold: true });
  expect(Number(await figure(app, 'score').textContent())).toBeGreaterThan(25);
});

test('a gamepad plays and works the menu', async ({ computer }) => {
  const app = await resumed(computer);
  async function push(button: number) {
    for (const held of [button, -1]) {
      await app.page.evaluate((held) => {
        navigator.getGamepads = () => [
          { mapping: '', axes: [-1, 1], buttons: [] },
          {
            mapping: 'standard',
            axes: [0, 0],
            buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === held })),
          },
        ];
        dispatchEvent(new Event('gamepadconnected'));
      }, held);
      await app.page.clock.runFor(60);
    }
  }
  for (const button of [-1, 15, 0, 9]) await push(button);
  await expectPhase(app, 'paused');
  await push(0);
  await countDown(app);
  await expectStored(app, computer, { piece: { x: 4, facing: 1 } });
});

for (const theme of ['light', 'dark']) {
  test(`keys can be rebound and are kept, and axe finds nothing in the ${theme} theme`, async ({
    computer,
  }) => {
    computer.writeSettings({ theme });
    const app = await computer.launch();
    await app.menu('show-blocks');
    await expectPhase(app, 'playing');
    await expectNoViolations(app.page, 'playing');
    await app.press('Escape');
    await expectNoViolations(app.page, 'paused');
    await app.button('Quit').click();
    await expectNoViolations(app.page, 'title');
    await app.button('Controls').click();
    await app.button('Add a key for Drop').click();
    await app.press('F5');
    await expect(app.page.getByRole('alert')).toContainText('Function keys belong');
    await app.button('Add a key for Drop').click();
    await app.press('b');
    await app.page.getByRole('radio', { name: '5' }).check();
    await expectNoViolations(app.page, 'controls');
    await app.quit();
    const again = await computer.launch();
    await again.menu('show-blocks');
    await expect(again.page.locator('.next .preview')).toHaveCount(5);
    await expectPhase(again, 'playing');
    await again.press('b');
    await expect(figure(again, 'score')).not.toHaveText('0');
  });
}

test('an action that has lost its keys is flagged, and Enter as Pause still presses a menu’s button', async ({
  computer,
}) => {
  const app = await resumed(computer);
  await app.press('Escape');
  await app.button('Controls').click();
  const flagged = app.page.locator('.key-row', { hasText: 'No key' });
  await app.button('Remove Space from Drop').waitFor();
  await expect(flagged).toHaveCount(0);
  await app.button('Remove Space from Drop').click();
  await expect(flagged).toHaveText(['DropNo key']);
  await app.button('Add a key for Pause').click();
  await app.press('Enter', 'Escape');
  await app.button('Resume').click();
  await app.press('Enter');
  await expectPhase(app, 'paused');
  await app.button('Quit').press('Enter');
  await expectPhase(app, 'title');
});

test('opening a native menu pauses it', async ({ computer }) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  const app = await resumed(computer);
  await pressNative('alt+f');
  await expectPhase(app, 'paused');
  await pressNative('Escape');
});

test('a late drop places one piece, and a direction held through the countdown acts at once', async ({
  computer,
}) => {
  const app = await resumed(computer, {
    piece: { kind: 'T', facing: 0, x: 0, y: ROWS - 2 },
    lowestRow: ROWS - 1,
  });
  await app.page.clock.runFor(540);
  await app.press('Space');
  await expectStored(app, computer, { tally: { pieces: 1 } });
  await app.press('Escape');
  await app.page.keyboard.down('a');
  await app.press('Escape');
  await countDown(app);
  await app.page.clock.runFor(400);
  await app.page.keyboard.up('a');
  await expectStored(app, computer, { piece: { x: 0 } });
});

test('a paused Sprint is hidden, another mode does not end it, and R starts it afresh', async ({
  computer,
}) => {
  computer.writeSettings({ blocksLevel: 4 });
  const app = await resumed(computer, { mode: 'sprint', lines: 7, well: wellOf(['#########.']) });
  const stack = async () => (await pixelAt(app.page.locator('.well'), 0.05, 20.5 / 21))[3];
  await expect.poll(stack).toBe(255);
  await app.press('Escape');
  await expect.poll(stack).toBe(0);
  await expect(app.page.locator('.preview[data-kind]')).toHaveCount(0);
  await app.button('Zen').click();
  await expect(figure(app, 'level')).toHaveText('4');
  await app.button('Back to My Sprint').click();
  await expect(figure(app, 'lines')).toHaveText('7 / 40');
  await app.press('r');
  await countDown(app);
  await expect(figure(app, 'lines')).toHaveText('0 / 40');
});
