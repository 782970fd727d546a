// The skins that a player has brought. This loads only when one is in use, or the Skins screen is.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Layout } from '#shared/autotile/layouts.ts';
import { freeName } from '#shared/autotile/skin-names.ts';
import type { OwnSkin, SkinChange } from '#shared/autotile/strip.ts';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import { once } from '#shared/values.ts';
import { newId } from '../controls/ids.ts';
import { currentT } from '../services/language.ts';
import { showNotice } from '../services/notices.ts';
import { bridge } from '../services/platform.ts';
import { changeSettings, currentSettings } from '../services/settings.ts';
import { decodeStrip, type Strip, skinOf } from './drawing/strip-skin.ts';
import { type ListedSkin, skinName, useSkins } from './skin-store.ts';

function listed(own: OwnSkin, strip: Strip): ListedSkin {
  return { ...skinOf(own.id, strip, own), own, strip };
}

async function stripOf({ id, png }: OwnSkin): Promise<Result<Strip>> {
  const known = useSkins.getState().skins.find((skin) => skin.id === id)?.strip;
  try {
    return known ? succeed(known) : await decodeStrip(fromBase64(png));
  } catch {
    return fail('brokenPng');
  }
}

/** The names in the list, as the player reads them. */
export function namesBeside(id: string | null, skins = useSkins.getState().skins): string[] {
  return skins.filter((skin) => skin.id !== id).map((skin) => skinName(skin, currentT()));
}

/** Of two that were stored under one name, the later is shown with a number. */
async function list(stored: readonly OwnSkin[]): Promise<void> {
  const skins = useSkins.getState().skins.filter(({ own }) => !own);
  for (const own of stored) {
    const strip = await stripOf(own);
    const name = freeName(own.name, namesBeside(null, skins), currentT().number);
    if (strip.ok) skins.push(listed({ ...own, name }, strip.value));
    else showNotice({ code: 'openFailed', values: { file: own.name }, problem: strip.problem });
  }
  useSkins.setState({ skins });
}

let isWholeList = false;

/** Brings the list up to date with what is stored. Until all are wanted, it reads only the skin in use. */
export async function reloadOwnSkins(): Promise<void> {
  const inUse = isWholeList ? null : await bridge.request('ownSkin', currentSettings().skin);
  await list(isWholeList ? await bridge.request('ownSkins', null) : inUse ? [inUse] : []);
}

export const loadAllSkins = once((): Promise<void> => {
  isWholeList = true;
  return reloadOwnSkins();
});

function changeList(change: (skins: readonly ListedSkin[]) => readonly ListedSkin[]): void {
  useSkins.setState(({ skins }) => ({ skins: change(skins) }));
}

export async function addSkin(file: string, bytes: Uint8Array, strip: Strip, layout: Layout): Promise<void> {
  await loadAllSkins();
  const t = currentT();
  const name = freeName(file.replace(/\.png$/i, '').trim() || t('app.untitled'), namesBeside(null), t.number);
  const own = { id: newId(), name, ...layout, png: toBase64(bytes) };
  changeList((skins) => [...skins, listed(own, strip)]);
  await bridge.request('keepSkin', own);
  changeSettings({ skin: own.id });
}

export function changeSkin(change: SkinChange): void {
  changeList((skins) =>
    skins.map((skin) =>
      skin.id === change.id && skin.own && skin.strip ? listed({ ...skin.own, ...change }, skin.strip) : skin,
    ),
  );
  void bridge.request('changeSkin', change);
}

export function removeSkin(id: string): void {
  if (currentSettings().skin === id) changeSettings({ skin: DEFAULT_SETTINGS.skin });
  changeList((skins) => skins.filter((skin) => skin.id !== id));
  void bridge.request('removeSkin', id);
}
