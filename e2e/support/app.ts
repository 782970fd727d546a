import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  _electron,
  test as base,
  type ElectronApplication,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import type { Save } from '#shared/minroob/files/save.ts';
import type { Game } from '#shared/minroob/rules/game.ts';
import { saveText } from '#shared/testing/games.ts';
import { draftPathOf } from '../../main/disk.ts';
import { clickCell } from '../../tools/drive/board.ts';
import { sandboxFlags } from '../../tools/runtime/sandbox.ts';
import { PROJECT_ROOT } from '../../tools/runtime/shell.ts';

export const ELECTRON = process.env.ELECTRON_EXEC_PATH as string;

export async function middleOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The running app, with the things that a player can do to it. */
export class App {
  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  get cells() {
    return this.page.locator('.board.main .cell');
  }

  get state() {
    return this.page.locator('.state');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Chooses Hint, Odds or Why?. */
  async coach(name: string) {
    await this.button('Coach').click();
    await this.button(name).click();
  }

  menuItem(id: string) {
    return this.electron.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      return item && { label: item.label, enabled: item.enabled, checked: item.checked };
    }, id);
  }

  async expectEnabled(id: string, enabled: boolean) {
    await expect.poll(() => this.menuItem(id), `menu item ${id}`).toMatchObject({ enabled });
  }

  async menu(id: string) {
    await this.expectEnabled(id, true);
    await this.electron.evaluate(({ BrowserWindow, Menu }, id) => {
      Menu.getApplicationMenu()?.getMenuItemById(id)?.click();
      // Keys and clicks reach the page another way, and could overtake the command. This follows it.
      return BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('null');
    }, id);
  }

  async play(...cells: number[]) {
    for (const cell of cells) await clickCell(this.page, cell);
  }

  /** A finger comes down on an element, and is lifted after `whileDown`. */
  async touch(element: Locator, whileDown: () => Promise<unknown> = async () => {}) {
    const { x, y } = await middleOf(element);
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await whileDown();
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Counted from 1, as players do. */
  async expectLayer(number: number) {
    await expect(this.page.locator('.layers .board.mini').nth(number - 1)).toContainClass('current');
    await expect(this.page.locator('.layers .current')).toHaveCount(1);
  }

  async expectScores(first: number, second: number) {
    await expect(this.page.locator('.state .score')).toHaveText([`${first}`, `${second}`]);
  }

  async expectTitle(title: string) {
    await expect
      .poll(() => this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle()))
      .toBe(title);
  }

  /** Every board's canvas has exactly the pixels that it covers. */
  async expectGroundDrawn() {
    const misfits = (canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) =>
        Math.abs(Number.parseFloat(getComputedStyle(canvas).width) * devicePixelRatio - canvas.width),
      );
    const grounds = this.page.locator('.ground');
    await expect(grounds).toHaveCount(await this.page.locator('.board').count());
    await expect.poll(async () => Math.max(...(await grounds.evaluateAll(misfits)))).toBeLessThan(0.2);
  }

  /** What every cell of the cube shows. */
  cube() {
    return this.page
      .locator('.layers .cell')
      .evaluateAll((cells) => cells.map(({ className }) => /unknown|user\d|number-\d+/.exec(className)?.[0]));
  }

  /** On a screen that is too small for it, the page alone takes the size. */
  async resize(width: number, height: number) {
    const area = await this.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    if (width > area.width || height > area.height) return this.page.setViewportSize({ width, height });
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds(size),
      {
        width,
        height,
      },
    );
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(width);
  }

  /** Drops a file from disk on the window, through the browser's own drag events. */
  async drop(path: string) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    // It is let go as it crosses onto another element, when the browser has asked only that element's `dragenter`.
    await devtools.send('Input.dispatchDragEvent', { type: 'dragEnter', x: 2, y: 2, data });
    await devtools.send('Input.dispatchDragEvent', { type: 'drop', x: 400, y: 300, data });
  }

  async kill() {
    const ended = this.electron.waitForEvent('close');
    // On Windows the process that Playwright started is only a shell.
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await ended;
  }

  quit() {
    return this.electron.close();
  }
}

/** A player's computer: a folder for their files, and one for the app's data. */
export class Computer {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'minroob-e2e-')));
  data = join(this.folder, 'data');
  language = 'en-US';
  readonly pageErrors: string[] = [];
  readonly #apps: ElectronApplication[] = [];

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(join(this.path(name), '..'), { recursive: true });
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  writeGame(game: Game, table: Partial<Save> = {}, name = 'game.minroob') {
    return this.write(name, saveText(game, table));
  }

  /** A stored document; undefined while there is none. */
  stored(name: string) {
    const path = join(this.data, `${name}.json`);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  }

  /** Puts a folder in the way of a document's draft, until the returned function is called. */
  blockWriting(name: string) {
    const draft = draftPathOf(join(this.data, `${name}.json`));
    mkdirSync(draft, { recursive: true });
    return () => rmSync(draft, { recursive: true });
  }

  writeSettings(settings: object) {
    this.write('data/settings.json', JSON.stringify({ version: 1, ...settings }));
  }

  chooseView(layerView: string) {
    this.writeSettings({ layerView, hasChosenView: true });
  }

  argumentsFor(...args: string[]) {
    return [
      PROJECT_ROOT,
      ...args,
      `--user-data-dir=${this.data}`,
      `--lang=${this.language}`,
      ...sandboxFlags(),
    ];
  }

  /** Returns once the whole screen is drawn. */
  async launch(...args: string[]) {
    const app = await this.launchToBoard(...args);
    await app.page.locator('.dock').waitFor();
    await expect(app.page.locator('.ground')).toHaveCount(await app.page.locator('.board').count());
    return app;
  }

  async launchToBoard(...args: string[]) {
    const electron = await _electron.launch({
      executablePath: ELECTRON,
      args: this.argumentsFor(...args),
      colorScheme: null,
    });
    this.#apps.push(electron);
    const page = await electron.firstWindow();
    page.on('pageerror', (error) => this.pageErrors.push(error.message));
    // On a desktop the real pointer may be anywhere. Playwright's own still reaches the page.
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setIgnoreMouseEvents(true),
    );
    // Ends a hover that came before that.
    await page.mouse.move(0, 0);
    await page.locator('.board.main').waitFor();
    return new App(electron, page);
  }

  async shutDown() {
    for (const app of this.#apps) await app.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{ computer: Computer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  computer: async ({}, use) => {
    const computer = new Computer();
    await use(computer);
    await computer.shutDown();
    expect(computer.pageErrors).toEqual([]);
  },
});

export { expect };
