import { basename } from 'node:path';
import { app, type BrowserWindow, nativeTheme } from 'electron';
import { en } from '#shared/catalogs/en.ts';
import { COMMAND_IDS, type MenuState } from '#shared/contracts/commands.ts';
import { openStores } from '#shared/contracts/stores.ts';
import { translatorFor } from '#shared/messages/languages.ts';
import { createTranslator, type Translator } from '#shared/messages/translator.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { hasUnsavedMoves } from '#shared/store/game-library.ts';
import { AppMenu } from './app-menu.ts';
import { DataFolder } from './data-folder.ts';
import { DESKTOP_DOCUMENT, type DesktopState } from './desktop-state.ts';
import { FileDialogs } from './file-dialogs.ts';
import { LinkedFile } from './linked-file.ts';
import { type FileSource, RendererChannel } from './renderer-channel.ts';
import { openWindow, paperColour } from './window.ts';

const ALL_ENABLED: MenuState = { enabled: COMMAND_IDS, checked: [], isDialogOpen: false, keyCaps: {} };

/** The window, with what is stored for it, and its title and menu kept in step with both. */
export class AppWindow {
  /** Set while the page asks whether a file may take the table from a friend. */
  openWaitingGame: (() => void) | null = null;
  /** The backup that Load was last given. */
  offeredBackup: FileSource | null = null;
  readonly link = new RendererChannel();
  readonly data = new DataFolder(app.getPath('userData'), this.link.notify);
  readonly stores = openStores(this.data.open, Date.now, this.link.notify);
  readonly library = this.stores.library;
  readonly desktop: StoredDocument<DesktopState> = this.data.open(DESKTOP_DOCUMENT);
  /** The most preferred first. Chromium's `--lang` outranks the system. */
  readonly systemLanguages = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  readonly window: BrowserWindow;
  readonly dialogs: FileDialogs;
  t: Translator = createTranslator(en, 'en');
  readonly #menu: AppMenu;
  readonly #file = new LinkedFile(() => this.refresh());
  /** Null while the page loads: building the menu would keep it waiting for its files. */
  #menuState: MenuState | null = null;
  #isFriendWaiting = false;

  constructor(openFile: (path: string) => void) {
    nativeTheme.themeSource = this.stores.settings.value.theme;
    this.#menu = new AppMenu(
      {
        run: (id) => this.link.send({ type: 'command', id }),
        openFile,
        clearRecentFiles: () => {
          this.desktop.change({ recentFiles: [] });
          app.clearRecentDocuments();
          this.refresh();
        },
      },
      (isOpen) => this.link.send({ type: 'menu', isOpen }),
    );
    this.#menu.reserveBar();
    this.window = openWindow(this.desktop, this.link, this.stores.settings.value.zoom);
    // The menu works even if the page never gets as far as reporting.
    this.window.webContents.once('did-stop-loading', () =>
      this.showMenuState(this.#menuState ?? ALL_ENABLED),
    );
    this.dialogs = new FileDialogs(this.window, this.desktop, () =>
      this.link.send({ type: 'dialog-closed' }),
    );
    this.window.on('focus', () => this.#file.check());
    nativeTheme.on(
      'updated',
      () => this.window.isDestroyed() || this.window.setBackgroundColor(paperColour()),
    );
    void this.#followLanguage();
  }

  async #followLanguage(): Promise<void> {
    const settings = this.stores.settings.value;
    const t = await translatorFor(settings, this.systemLanguages);
    if (settings === this.stores.settings.value) this.t = t;
    this.refresh();
  }

  followSettings(): void {
    nativeTheme.themeSource = this.stores.settings.value.theme;
    this.window.webContents.setZoomFactor(this.stores.settings.value.zoom);
    void this.#followLanguage();
  }

  showMenuState(state: MenuState): void {
    this.#menuState = state;
    this.refresh();
  }

  showTurn(isOurs: boolean): void {
    this.#isFriendWaiting = isOurs;
    const isUnseen = isOurs && !this.window.isFocused();
    // On macOS a flashing frame is a Dock icon that never stops bouncing.
    if (!app.dock) this.window.flashFrame(isUnseen);
    else if (isUnseen) app.dock.bounce();
    this.refresh();
  }

  refresh(): void {
    if (this.window.isDestroyed()) return;
    if (this.#menuState) this.#menu.show(this.t, this.desktop.value.recentFiles, this.#menuState);
    const game = this.library.current;
    this.#file.follow(game?.file ?? null);
    const isUnsaved = game !== null && (hasUnsavedMoves(game) || !this.#file.isSame);
    const file = game?.file ? basename(game.file.path) : this.t('app.untitled');
    const key = isUnsaved ? 'app.titleUnsaved' : 'app.title';
    const title = game?.file || isUnsaved ? this.t(key, { file }) : this.t('app.name');
    this.window.setTitle(this.#isFriendWaiting ? this.t('friend.turnTitle') : title);
    if (process.platform !== 'darwin') return;
    this.window.setRepresentedFilename(game?.file?.path ?? '');
    this.window.setDocumentEdited(isUnsaved);
  }

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }
}
