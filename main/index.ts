import { resolve } from 'node:path';
import { app, Menu } from 'electron';
import { isRecord } from '#shared/values.ts';
import { AppWindow } from './app-window.ts';
import { canWriteIn } from './data-folder.ts';
import { openGame } from './game-files.ts';
import { requestHandlers } from './handlers.ts';
import { fileFromArguments } from './launch-files.ts';
import { confineRenderers, confineSession } from './security.ts';
import { offerStrip } from './skin-files.ts';

let appWindow: AppWindow | null = null;
let launchFile = fileFromArguments(process.argv, process.cwd(), !process.defaultApp);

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
  opened.link.answer(requestHandlers(opened, launched), (kind, source) =>
    kind === 'game' ? openGame(opened, source) : offerStrip(opened, source),
  );
}

// Helper processes for a network that is never used, and for a few short sounds, only cost time and memory.
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');

// Or Electron builds a menu of its own first.
Menu.setApplicationMenu(null);

// The installer's shortcuts carry this, electron-builder's `appId`. Without it Windows takes the window for another program.
if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId('app.minroob.desktop');

const dataFolder = app.commandLine.getSwitchValue('user-data-dir');
if (dataFolder) app.setPath('userData', resolve(dataFolder));

// The path goes along by name: a second instance's arguments may arrive in another order.
if (app.requestSingleInstanceLock({ file: launchFile }) || !canWriteIn(app.getPath('userData'))) {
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
    void Promise.resolve(appWindow?.data.writeAll()).finally(() => setImmediate(() => app.quit()));
  });
  void app.whenReady().then(start);
} else {
  app.quit();
}
