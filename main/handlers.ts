import { app, clipboard, shell } from 'electron';
import type { Boot, RequestHandlers } from '#shared/contracts/bridge.ts';
import type { Desk } from './desk.ts';
import { chooseAndOpenGame, exportPosition, saveGame, saveGameAs } from './game-files.ts';
import { guestHandlers } from './guest-handlers.ts';
import { chooseStrip, exportTileset, saveTemplate } from './skin-files.ts';
import { HOMEPAGE } from './source-link.ts';

/** `launched` settles once the file named at launch has been read, so that it is the first game shown. */
export function requestHandlers(desk: Desk, launched: Promise<void>): RequestHandlers {
  const { stores, systemLanguages } = desk;
  return {
    ...stores.handlers,
    ...guestHandlers(desk),
    showTurn: (isOurs) => desk.showTurn(isOurs),
    async boot(): Promise<Boot> {
      await launched;
      const isFromFile = desk.link.forgetWaitingGames();
      return {
        ...stores.boot(),
        isFromFile,
        platform: process.platform,
        version: app.getVersion(),
        systemLanguages,
        hasSource: HOMEPAGE !== null,
      };
    },
    async ready(): Promise<void> {
      await desk.data.writeAll();
      desk.link.release();
    },
    changeSettings: (change) => desk.changeSettings(change),
    showMenuState: (state) => desk.showMenuState(state),
    keepGame(session): void {
      stores.handlers.keepGame(session);
      desk.refresh();
    },
    openGame: () => chooseAndOpenGame(desk),
    saveGame: (session) => saveGame(desk, session),
    saveGameAs: (session) => saveGameAs(desk, session),
    exportPosition: (session) => exportPosition(desk, session),
    async copyText(text): Promise<boolean> {
      await clipboard.writeText(text);
      return true;
    },
    openSource: () => (HOMEPAGE ? shell.openExternal(HOMEPAGE) : undefined),
    chooseStrip: () => chooseStrip(desk),
    saveTemplate: (png) => saveTemplate(desk, png),
    exportTileset: (tileset) => exportTileset(desk, tileset),
  };
}
