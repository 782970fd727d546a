import { basename } from 'node:path';
import { app, type BrowserWindow, nativeTheme } from 'electron';
import { COMMAND_IDS, type MenuState } from '#shared/commands.ts';
import { en } from '#shared/messages/en.ts';
import { createTranslator, type Translator } from '#shared/messages/translator.ts';
import type { Settings } from '#shared/settings.ts';
import { BLOCKS_DOCUMENT } from '#shared/store/blocks.ts';
import type { DocumentKind, StoredDocument } from '#shared/store/document.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from '#shared/store/games.ts';
import { hasUnsavedMoves, Library } from '#shared/store/library.ts';
import { SCORES_DOCUMENT } from '#shared/store/scores.ts';
import { SETTINGS_DOCUMENT } from '#shared/store/settings.ts';
import { SKINS_DOCUMENT } from '#shared/store/skins.ts';
import { once } from '#shared/values.ts';
import { AppMenu } from './app-menu.ts';
import { DESKTOP_DOCUMENT, type DesktopState } from './desktop-state.ts';
import { FileDialogs } from './file-dialogs.ts';
import { PageLink } from './page-link.ts';
import { StoredFile } from './stored-file.ts';
import { openWindow, paperColour } from './window.ts';

/** The window, with what is stored for it, and its title and menu kept in step with both. */
export class Desk {
  readonly link = new PageLink();
  readonly settings: StoredDocument<Settings> = this.#stored(SETTINGS_DOCUMENT);
  readonly desktop: StoredDocument<DesktopState> = this.#stored(DESKTOP_DOCUMENT);
  readonly scores = once(() => this.#stored(SCORES_DOCUMENT));
  readonly blocks = once(() => this.#stored(BLOCKS_DOCUMENT));
  readonly skins = once(() => this.#stored(SKINS_DOCUMENT));
  readonly window: BrowserWindow;
  readonly library: Library;
  readonly dialogs: FileDialogs;
  readonly t: Translator = createTranslator(en, 'en');
  readonly #menu: AppMenu;
  #menuState: MenuState = { enabled: COMMAND_IDS, checked: [], isDialogOpen: false };

  constructor(openFile: (path: string) => void) {
    nativeTheme.themeSource = this.settings.value.theme;
    this.#menu = new AppMenu({
      run: (id) => this.link.send({ type: 'command', id }),
      openFile,
      clearRecentFiles: () => {
        this.desktop.change({ recentFiles: [] });
        app.clearRecentDocuments();
        this.refresh();
      },
    });
    // Before the window, which would otherwise grow by the height of the menu bar at every launch.
    this.#menu.show(this.t, this.desktop.value.recentFiles, this.#menuState);
    this.window = openWindow(this.desktop, this.link, this.settings.value.zoom);
    this.dialogs = new FileDialogs(this.window, this.desktop);
    this.library = new Library(
      this.#stored(GAME_DOCUMENT),
      once(() => this.#stored(RECENT_GAMES_DOCUMENT)),
    );
    nativeTheme.on(
      'updated',
      () => this.window.isDestroyed() || this.window.setBackgroundColor(paperColour()),
    );
    this.refresh();
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.change(change);
    nativeTheme.themeSource = this.settings.value.theme;
    this.window.webContents.setZoomFactor(this.settings.value.zoom);
  }

  showMenuState(state: MenuState): void {
    this.#menuState = state;
    this.refresh();
  }

  refresh(): void {
    if (this.window.isDestroyed()) return;
    this.#menu.show(this.t, this.desktop.value.recentFiles, this.#menuState);
    const game = this.library.current;
    const isUnsaved = game !== null && hasUnsavedMoves(game);
    const file = game?.file ? basename(game.file.path) : this.t('app.untitled');
    const key = isUnsaved ? 'app.titleUnsaved' : 'app.title';
    this.window.setTitle(game?.file || isUnsaved ? this.t(key, { file }) : this.t('app.name'));
    if (process.platform !== 'darwin') return;
    this.window.setRepresentedFilename(game?.file?.path ?? '');
    this.window.setDocumentEdited(isUnsaved);
  }

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  #stored<T extends object>(kind: DocumentKind<T>): StoredDocument<T> {
    return new StoredFile(kind, this.link.notify);
  }
}
