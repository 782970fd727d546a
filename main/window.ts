import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { StoredDocument } from '#shared/store/document.ts';
import icon from '../build/icons/128x128.png?asset';
import type { DesktopState } from './desktop-state.ts';
import type { RendererChannel } from './renderer-channel.ts';
import { PAGE_URL } from './security.ts';
import { placeWindow, SMALLEST_WINDOW } from './window-bounds.ts';

const SETTLE_MS = 400;
/** A page that dies again at once is brought back ever more slowly, so that the menus stay usable. */
const RESTART_STEP_MS = 500;
const STABLE_AFTER_MS = 10_000;

/** The page's `--paper` token, so that the window has its colour before the page is drawn. */
export function paperColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#1a2235' : '#f1e9d6';
}

function rememberPlace(window: BrowserWindow, desktop: StoredDocument<DesktopState>): void {
  let timer: NodeJS.Timeout | undefined;
  const remember = (): void => {
    clearTimeout(timer);
    if (window.isMinimized() || window.isFullScreen()) return;
    desktop.change({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() });
  };
  const rememberSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLE_MS);
  };
  window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
  window.on('closed', () => clearTimeout(timer));
}

function restartAfterCrashes(window: BrowserWindow, link: RendererChannel): void {
  let [lastCrash, crashesInARow] = [0, 0];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    crashesInARow = Date.now() - lastCrash < STABLE_AFTER_MS ? crashesInARow + 1 : 0;
    lastCrash = Date.now();
    link.notify({ code: 'recovered' });
    setTimeout(() => window.isDestroyed() || window.reload(), crashesInARow * RESTART_STEP_MS);
  });
}

export function openWindow(
  desktop: StoredDocument<DesktopState>,
  link: RendererChannel,
  zoom: number,
): BrowserWindow {
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()];
  const window = new BrowserWindow({
    ...placeWindow(
      desktop.value.bounds,
      displays.map(({ workArea }) => workArea),
    ),
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    backgroundColor: paperColour(),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      zoomFactor: zoom,
    },
  });
  if (desktop.value.isMaximized) window.maximize();
  // The other systems take the icon from the installed program.
  if (process.platform === 'linux') window.webContents.once('did-stop-loading', () => window.setIcon(icon));
  link.attach(window.webContents);
  // The title names the game's file, which only this process knows.
  window.on('page-title-updated', (event) => event.preventDefault());
  rememberPlace(window, desktop);
  restartAfterCrashes(window, link);
  void window.loadURL(PAGE_URL).catch(console.error);
  return window;
}
