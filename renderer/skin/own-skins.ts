// The skins that a player has brought. This loads only when one is in use, or the Skins screen is.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { freeName } from '#shared/autotile/skin-names.ts';
import type { OwnSkin, SkinChange } from '#shared/autotile/strip.ts';
import type { StripFormat } from '#shared/autotile/strip-formats.ts';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import { once } from '#shared/values.ts';
import { newId } from '../controls/ids.ts';
import type { Services } from '../services/services.ts';
import { decodeStrip, type Strip, skinOf } from './drawing/strip-skin.ts';
import { type ListedSkin, type SkinList, skinName } from './skin-store.ts';

function listed(own: OwnSkin, strip: Strip): ListedSkin {
  return { ...skinOf(own.id, strip, own), own, strip };
}

export class OwnSkins {
  readonly #list: SkinList;
  readonly #services: Services;
  #isWholeList = false;

  constructor(list: SkinList, services: Services) {
    this.#list = list;
    this.#services = services;
  }

  /** The names in the list, as the player reads them. */
  namesBeside(id: string | null, skins = this.#list.state.skins): string[] {
    return skins
      .filter((skin) => skin.id !== id)
      .map((skin) => skinName(skin, this.#services.language.state.t));
  }

  /** Brings the list up to date with what is stored. Until all are wanted, it reads only the skin in use. */
  async reload(): Promise<void> {
    const { bridge, settings } = this.#services;
    const inUse = this.#isWholeList ? null : await bridge.request('ownSkin', settings.state.skin);
    await this.#show(this.#isWholeList ? await bridge.request('ownSkins', null) : inUse ? [inUse] : []);
  }

  readonly loadAll = once((): Promise<void> => {
    this.#isWholeList = true;
    return this.reload();
  });

  async add(file: string, bytes: Uint8Array, strip: Strip, layout: StripFormat): Promise<void> {
    const { bridge, settings, language } = this.#services;
    await this.loadAll();
    const { t } = language.state;
    const name = freeName(
      file.replace(/\.png$/i, '').trim() || t('app.untitled'),
      this.namesBeside(null),
      t.number,
    );
    const own = { id: newId(), name, ...layout, png: toBase64(bytes) };
    this.#list.set({ skins: [...this.#list.state.skins, listed(own, strip)] });
    await bridge.request('keepSkin', own);
    settings.change({ skin: own.id });
  }

  change(change: SkinChange): void {
    const skins = this.#list.state.skins.map((skin) =>
      skin.id === change.id && skin.own && skin.strip ? listed({ ...skin.own, ...change }, skin.strip) : skin,
    );
    this.#list.set({ skins });
    void this.#services.bridge.request('changeSkin', change);
  }

  remove(id: string): void {
    const { bridge, settings } = this.#services;
    if (settings.state.skin === id) settings.change({ skin: DEFAULT_SETTINGS.skin });
    this.#list.set({ skins: this.#list.state.skins.filter((skin) => skin.id !== id) });
    void bridge.request('removeSkin', id);
  }

  async #stripOf({ id, png }: OwnSkin): Promise<Result<Strip>> {
    const known = this.#list.state.skins.find((skin) => skin.id === id)?.strip;
    try {
      return known ? succeed(known) : await decodeStrip(fromBase64(png));
    } catch {
      return fail('brokenPng');
    }
  }

  /** Of two that were stored under one name, the later is shown with a number. */
  async #show(stored: readonly OwnSkin[]): Promise<void> {
    const { notices, language } = this.#services;
    const skins = this.#list.state.skins.filter(({ own }) => !own);
    for (const own of stored) {
      const strip = await this.#stripOf(own);
      const name = freeName(own.name, this.namesBeside(null, skins), language.state.t.number);
      if (strip.ok) skins.push(listed({ ...own, name }, strip.value));
      else notices.show({ code: 'openFailed', values: { file: own.name }, problem: strip.problem });
    }
    this.#list.set({ skins });
  }
}
