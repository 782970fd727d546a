// Skins are kept in IndexedDB: a few of them would fill `localStorage`, and leave no room for the games.
import { get, set, update } from 'idb-keyval';
import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import type { Notice } from '#shared/messages/notice.ts';
import { formatDocument, recoverDocument } from '#shared/store/document.ts';
import { type OwnSkins, SKINS_DOCUMENT, withoutSkin, withSkin } from '#shared/store/skins.ts';
import { KEY_PREFIX, storageProblem } from './browser-storage.ts';

const KEY = KEY_PREFIX + SKINS_DOCUMENT.name;

/** In one transaction, so that no other tab's change is lost. */
function change(edit: (stored: OwnSkins) => OwnSkins): Promise<void> {
  return update<string>(KEY, (text) =>
    formatDocument(
      SKINS_DOCUMENT,
      edit(text ? recoverDocument(SKINS_DOCUMENT, text).value : SKINS_DOCUMENT.fresh),
    ),
  );
}

export function skinHandlers(
  notify: (notice: Notice) => void,
): Pick<RequestHandlers, 'ownSkins' | 'keepSkin' | 'removeSkin'> {
  async function read(): Promise<OwnSkins> {
    const text = await get<string>(KEY);
    if (text === undefined) return SKINS_DOCUMENT.fresh;
    const { value, isDamaged } = recoverDocument(SKINS_DOCUMENT, text);
    if (isDamaged) {
      const copy = `${KEY}.damaged-${Date.now()}`;
      await set(copy, text);
      await change((valid) => valid);
      notify({ code: 'damaged', values: { file: KEY, copy } });
    }
    return value;
  }

  async function store(edit: (stored: OwnSkins) => OwnSkins): Promise<void> {
    try {
      await change(edit);
    } catch (error) {
      notify({ code: 'skinsNotStored', problem: storageProblem(error) });
    }
  }

  return {
    ownSkins: async () => (await read().catch(() => SKINS_DOCUMENT.fresh)).skins,
    keepSkin: (skin) => store((stored) => withSkin(stored, skin)),
    removeSkin: (id) => store((stored) => withoutSkin(stored, id)),
  };
}
