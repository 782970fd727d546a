// Skins are kept in IndexedDB: a few of them would fill `localStorage`, and leave no room for the games.

import { get, set, update } from 'idb-keyval';
import type { OwnSkin } from '#shared/autotile/strip.ts';
import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import type { Notice } from '#shared/messages/notice.ts';
import type { ParsedDocument } from '#shared/store/document.ts';
import { changedDocument, formatDocument, freshDocument, sideNameOf } from '#shared/store/document.ts';
import { readDocument } from '#shared/store/read-document.ts';
import type { OwnSkins } from '#shared/store/skins.ts';
import { SKINS_DOCUMENT, withoutSkin, withSkin, withSkinChanged } from '#shared/store/skins.ts';
import { KEY_PREFIX, storageProblem } from './browser-storage.ts';

const OWN_KEY = KEY_PREFIX + SKINS_DOCUMENT.name;

function parsedOf(text: string | undefined): ParsedDocument<OwnSkins> {
  return text === undefined ? freshDocument(SKINS_DOCUMENT) : readDocument(SKINS_DOCUMENT, text);
}

/** Puts what is damaged or a later release's out of harm's way, and returns the key that can be written. */
async function writableKey(notify: (notice: Notice) => void): Promise<string> {
  const text = await get<string>(OWN_KEY);
  const parsed = parsedOf(text);
  if (parsed.state === 'damaged') {
    const copy = `${OWN_KEY}.damaged-${Date.now()}`;
    await set(copy, text);
    await set(OWN_KEY, formatDocument(SKINS_DOCUMENT, parsed));
    notify({ code: 'damaged', values: { file: OWN_KEY, copy } });
  }
  if (parsed.state !== 'newer') return OWN_KEY;
  const sideKey = KEY_PREFIX + sideNameOf(SKINS_DOCUMENT);
  if ((await get(sideKey)) === undefined) {
    await set(sideKey, formatDocument(SKINS_DOCUMENT, parsed));
    notify({ code: 'newerData' });
  }
  return sideKey;
}

export interface BrowserSkins
  extends Pick<RequestHandlers, 'ownSkins' | 'ownSkin' | 'keepSkin' | 'changeSkin' | 'removeSkin'> {
  /** In one write. */
  addSkins(skins: readonly OwnSkin[]): Promise<void>;
}

export function skinHandlers(notify: (notice: Notice) => void, onOtherTabsChange: () => void): BrowserSkins {
  const otherTabs = new BroadcastChannel(OWN_KEY);
  otherTabs.onmessage = onOtherTabsChange;

  async function read(): Promise<OwnSkins> {
    return parsedOf(await get<string>(await writableKey(notify))).value;
  }

  async function store(edit: (stored: OwnSkins) => OwnSkins): Promise<void> {
    try {
      // In one transaction, so that no other tab's change is lost.
      await update<string>(await writableKey(notify), (text) => {
        const parsed = parsedOf(text);
        return formatDocument(SKINS_DOCUMENT, changedDocument(parsed, edit(parsed.value)));
      });
      otherTabs.postMessage(null);
    } catch (error) {
      notify({ code: 'skinsNotStored', problem: storageProblem(error) });
    }
  }

  const ownSkins = async (): Promise<OwnSkins['skins']> =>
    (await read().catch(() => SKINS_DOCUMENT.fresh)).skins;

  return {
    ownSkins,
    ownSkin: async (id) => (await ownSkins()).find((skin) => skin.id === id) ?? null,
    keepSkin: (skin) => store((stored) => withSkin(stored, skin)),
    addSkins: (skins) => store((stored) => skins.reduce(withSkin, stored)),
    changeSkin: (change) => store((stored) => withSkinChanged(stored, change)),
    removeSkin: (id) => store((stored) => withoutSkin(stored, id)),
  };
}
