import { app } from 'electron';
import type { Boot, RequestHandlers } from '#shared/bridge.ts';
import { keepSkin, removeSkin } from '#shared/store/skins.ts';
import type { Desk } from './desk.ts';
import { chooseAndOpenGame, exportPosition, saveGame, saveGameAs } from './game-files.ts';
import { chooseStrip, exportTileset, saveTemplate } from './skin-files.ts';
import { openSource } from './source-link.ts';
import { StoredFile } from './stored-file.ts';

/** `launched` settles once the file named at launch has been read, so that it is the first game shown. */
export function requestHandlers(desk: Desk, launched: Promise<void>): RequestHandlers {
  return {
    async boot(): Promise<Boot> {
      await launched;
      const game = desk.library.current;
      return {
        settings: desk.settings.value,
        scores: desk.scores().value,
        session: game && { id: game.id, save: game.save, cursor: game.cursor, axis: game.axis },
        platform: process.platform,
        version: app.getVersion(),
      };
    },
    async ready(): Promise<void> {
      await StoredFile.startWriting();
      desk.link.release();
    },
    changeSettings: (change) => desk.changeSettings(change),
    changeScores: (change) => desk.scores().change(change),
    showMenuState: (state) => desk.showMenuState(state),
    keepGame(session): void {
      desk.library.keep(session, Date.now());
      desk.refresh();
    },
    shelveGame: (session) => desk.library.shelve(session, Date.now()),
    recentGames: () => desk.library.recentGames(),
    openGame: () => chooseAndOpenGame(desk),
    saveGame: (session) => saveGame(desk, session),
    saveGameAs: (session) => saveGameAs(desk, session),
    exportPosition: (session) => exportPosition(desk, session),
    storedBlocks: () => desk.blocks().value.game,
    keepBlocks: (game) => desk.blocks().change({ game }),
    openSource,
    ownSkins: () => desk.skins().value.skins,
    keepSkin: (skin) => keepSkin(desk.skins(), skin),
    removeSkin: (id) => removeSkin(desk.skins(), id),
    chooseStrip: () => chooseStrip(desk),
    saveTemplate: (png) => saveTemplate(desk, png),
    exportTileset: (tileset) => exportTileset(desk, tileset),
  };
}
