import type { Settings } from '../data/settings.ts';
import { withAttempt, withoutAttempt } from '../puzzles/attempt.ts';
import { withSolve } from '../puzzles/solves.ts';
import { BLOCKS_DOCUMENT } from '../store/blocks.ts';
import type { DocumentKind, StoredDocument } from '../store/document.ts';
import { GameLibrary } from '../store/game-library.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from '../store/games.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from '../store/puzzles.ts';
import { SCORES_DOCUMENT } from '../store/scores.ts';
import { SETTINGS_DOCUMENT } from '../store/settings.ts';
import { SKETCH_DOCUMENT } from '../store/sketch.ts';
import { SKINS_DOCUMENT, withoutSkin, withSkin, withSkinChanged } from '../store/skins.ts';
import { once } from '../values.ts';
import type { Boot, RequestHandlers } from './bridge.ts';

export type OpenDocument = <T extends object>(kind: DocumentKind<T>) => StoredDocument<T>;

type StoreRequest =
  | 'changeSettings'
  | 'changeScores'
  | 'keepGame'
  | 'archiveGame'
  | 'recentGames'
  | 'storedPuzzles'
  | 'keepAttempt'
  | 'keepSolve'
  | 'storedBlocks'
  | 'keepBlocks'
  | 'ownSkins'
  | 'keepSkin'
  | 'ownSkin'
  | 'changeSkin'
  | 'removeSkin'
  | 'forgetGame'
  | 'unforgetGame'
  | 'storedSketch'
  | 'keepSketch';

/** All that a player has stored, whichever platform keeps it. */
export interface Stores {
  readonly settings: StoredDocument<Settings>;
  readonly library: GameLibrary;
  /** The requests that need nothing but storage. */
  readonly handlers: Pick<RequestHandlers, StoreRequest>;
  boot(): Pick<Boot, 'settings' | 'scores' | 'session'>;
}

/** Only the settings are read at once. */
export function openStores(open: OpenDocument, now: () => number): Stores {
  const settings = open(SETTINGS_DOCUMENT);
  const library = new GameLibrary(
    once(() => open(GAME_DOCUMENT)),
    once(() => open(RECENT_GAMES_DOCUMENT)),
  );
  const scores = once(() => open(SCORES_DOCUMENT));
  const blocks = once(() => open(BLOCKS_DOCUMENT));
  const skins = once(() => open(SKINS_DOCUMENT));
  const sketch = once(() => open(SKETCH_DOCUMENT));
  const puzzle = once(() => open(PUZZLE_DOCUMENT));
  const progress = once(() => open(PROGRESS_DOCUMENT));
  return {
    settings,
    library,
    handlers: {
      changeSettings: (change) => settings.change(change),
      changeScores: (change) => scores().change(change),
      keepGame: (session) => library.keep(session, now()),
      archiveGame: (session) => library.archive(session, now()),
      recentGames: () => library.recentGames(),
      forgetGame: (id) => library.forget(id),
      unforgetGame: () => library.unforget(),
      storedSketch: () => sketch().value.map,
      keepSketch: (map) => sketch().change({ map }),
      storedPuzzles: () => ({ ...puzzle().value, ...progress().value }),
      keepAttempt: (attempt) => puzzle().change(withAttempt(puzzle().value, attempt)),
      keepSolve({ id, solve }): void {
        progress().change(withSolve(progress().value, id, solve));
        puzzle().change(withoutAttempt(puzzle().value, id));
      },
      storedBlocks: () => blocks().value.game,
      keepBlocks: (game) => blocks().change({ game }),
      ownSkins: () => skins().value.skins,
      keepSkin: (skin) => skins().change(withSkin(skins().value, skin)),
      ownSkin: (id) => skins().value.skins.find((skin) => skin.id === id) ?? null,
      changeSkin: (change) => skins().change(withSkinChanged(skins().value, change)),
      removeSkin: (id) => skins().change(withoutSkin(skins().value, id)),
    },
    boot(): ReturnType<Stores['boot']> {
      const game = library.current;
      const session = game && {
        id: game.id,
        save: game.save,
        cursor: game.cursor,
        axis: game.axis,
        visit: game.visit,
      };
      return { settings: settings.value, scores: scores().value, session };
    },
  };
}
