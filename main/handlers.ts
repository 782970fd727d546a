import { app, clipboard, shell } from 'electron';
import type { Boot, RequestHandlers } from '#shared/contracts/bridge.ts';
import { serialQueue } from '#shared/values.ts';
import type { AppWindow } from './app-window.ts';
import { backUp, chooseAndRestore, restore } from './backup-files.ts';
import { savePicture } from './file-sources.ts';
import { chooseAndOpenGame, exportPosition, saveGame, saveGameAs } from './game-files.ts';
import { guestHandlers } from './guest-handlers.ts';
import { chooseStrip, exportTileset } from './skin-files.ts';
import { HOMEPAGE } from './source-link.ts';

/** `launched` settles once the file named at launch has been read, so that it is the first game shown. */
export function requestHandlers(appWindow: AppWindow, launched: Promise<void>): RequestHandlers {
  const { stores, systemLanguages } = appWindow;
  // Or a save would take the one before it for a stranger's.
  const inTurn = serialQueue();
  return {
    ...stores.handlers,
    ...guestHandlers(appWindow),
    showTurn: (isOurs) => appWindow.showTurn(isOurs),
    async boot(): Promise<Boot> {
      await launched;
      const fromFile = appWindow.link.forgetWaitingGames();
      return {
        ...stores.boot(),
        fromFile,
        platform: process.platform,
        version: app.getVersion(),
        systemLanguages,
        hasSource: HOMEPAGE !== null,
      };
    },
    async ready(): Promise<void> {
      await appWindow.data.writeAll();
      appWindow.link.release();
    },
    editDocument(edit): void {
      stores.handlers.editDocument(edit);
      if (edit.name === 'settings') appWindow.followSettings();
    },
    backUp: () => backUp(appWindow),
    restore: () => chooseAndRestore(appWindow),
    restoreOffered: async () =>
      void (appWindow.offeredBackup && (await restore(appWindow, appWindow.offeredBackup))),
    showMenuState: (state) => appWindow.showMenuState(state),
    keepGame(session): void {
      stores.handlers.keepGame(session);
      appWindow.refresh();
    },
    openGame: () => chooseAndOpenGame(appWindow),
    openWaitingGame: () => appWindow.openWaitingGame?.(),
    saveGame: (session) => inTurn(() => saveGame(appWindow, session)),
    saveGameAs: (session) => saveGameAs(appWindow, session),
    exportPosition: (session) => exportPosition(appWindow, session),
    async copyText(text): Promise<boolean> {
      await clipboard.writeText(text);
      return true;
    },
    openSource: () => (HOMEPAGE ? shell.openExternal(HOMEPAGE) : undefined),
    chooseStrip: () => chooseStrip(appWindow),
    savePicture: (picture) => savePicture(appWindow, picture),
    exportTileset: (tileset) => exportTileset(appWindow, tileset),
  };
}
