import { app } from 'electron';
import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import { isRecord } from '#shared/values.ts';
import { AppWindow } from './app-window.ts';
import { restore } from './backup-files.ts';
import { openGame } from './game-files.ts';
import { requestHandlers } from './handlers.ts';
import { confineRenderers, confineSession } from './security.ts';
import { offerStrip } from './skin-files.ts';

/** Opens the window once Electron is ready, hands it the files that arrive, and stores all before quitting. */
export function runApp(namedFile: string | null): void {
  let appWindow: AppWindow | null = null;
  let handlers: RequestHandlers | null = null;
  let launchFile = namedFile;

  function openFile(path: string): void {
    if (!appWindow) {
      launchFile = path;
      return;
    }
    appWindow.comeForward();
    void openGame(appWindow, { path });
  }

  function start(): void {
    confineSession();
    const opened = new AppWindow(openFile);
    appWindow = opened;
    const launched = launchFile ? openGame(opened, { path: launchFile }) : Promise.resolve();
    handlers = requestHandlers(opened, launched);
    opened.link.answer(handlers, (kind, source) =>
      ({ game: openGame, strip: offerStrip, backup: restore })[kind](opened, source),
    );
  }

  confineRenderers();
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    if (isRecord(data) && typeof data.file === 'string') openFile(data.file);
    else appWindow?.comeForward();
  });
  // macOS announces a double-clicked file before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFile(path);
  });
  // A game with one window ends with it, on macOS too.
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.all([appWindow?.data.writeAll(), handlers?.stopInviteServer('quit')]).finally(() =>
      setImmediate(() => app.quit()),
    );
  });
  void app.whenReady().then(start);
}
