import type { Settings } from '../data/settings.ts';
import type { Notice } from '../messages/notice.ts';
import { BLOCKS_DOCUMENT } from '../store/blocks.ts';
import type { DocumentKind, OpenDocument, StoredDocument } from '../store/document.ts';
import { GameLibrary } from '../store/game-library.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from '../store/games.ts';
import type { CopiedName } from '../store/kinds.ts';
import { COPIED_KINDS } from '../store/kinds.ts';
import { SCORES_DOCUMENT } from '../store/scores.ts';
import { SETTINGS_DOCUMENT } from '../store/settings.ts';
import type { OwnSkins } from '../store/skins.ts';
import { SKINS_DOCUMENT, withoutSkin, withSkin, withSkinChanged } from '../store/skins.ts';
import type { Boot, Requests } from './bridge.ts';

type StoreRequest =
  | 'readDocument'
  | 'editDocument'
  | 'keepGame'
  | 'archiveGame'
  | 'recentGames'
  | 'storedBlocks'
  | 'keepBlocks'
  | 'ownSkins'
  | 'keepSkin'
  | 'ownSkin'
  | 'changeSkin'
  | 'removeSkin'
  | 'forgetGame'
  | 'unforgetGame';

/** All that a player has stored, whichever platform keeps it. */
export interface Stores {
  readonly settings: StoredDocument<Settings>;
  readonly library: GameLibrary;
  /** Each document is opened once, when it is first needed. */
  readonly open: OpenDocument;
  /** The requests that need nothing but storage. */
  readonly handlers: Pick<Requests, StoreRequest>;
  boot(): Pick<Boot, 'settings' | 'scores' | 'session'>;
}

/** Only the settings are read at once. */
export function openStores(
  openAnew: OpenDocument,
  now: () => number,
  notify: (notice: Notice) => void,
): Stores {
  const opened = new Map<string, unknown>();
  function open<T extends object>(kind: DocumentKind<T>): StoredDocument<T> {
    if (!opened.has(kind.name)) opened.set(kind.name, openAnew(kind));
    return opened.get(kind.name) as StoredDocument<T>;
  }
  const copied = (name: CopiedName): StoredDocument<object> =>
    open(COPIED_KINDS[name] as DocumentKind<object>);
  const settings = open(SETTINGS_DOCUMENT);
  const library = new GameLibrary(
    () => open(GAME_DOCUMENT),
    () => open(RECENT_GAMES_DOCUMENT),
    notify,
  );
  const skins = (): StoredDocument<OwnSkins> => open(SKINS_DOCUMENT);
  return {
    settings,
    library,
    open,
    handlers: {
      readDocument: (name) => copied(name).value,
      editDocument: ({ name, ...edit }) => copied(name).edit(edit),
      keepGame: (session) => library.keep(session, now()),
      archiveGame: (session) => library.archive(session, now()),
      recentGames: () => library.recentGames(),
      forgetGame: (id) => library.forget(id),
      unforgetGame: () => library.unforget(),
      storedBlocks: () => open(BLOCKS_DOCUMENT).value,
      keepBlocks: (games) => open(BLOCKS_DOCUMENT).change(games),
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
      return { settings: settings.value, scores: open(SCORES_DOCUMENT).value, session };
    },
  };
}
