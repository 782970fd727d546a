import { create } from 'zustand';
import { TILES } from '#shared/autotile/masks.ts';
import { checkStrip, MAX_SKIN_NAME_LENGTH, type OwnSkin } from '#shared/autotile/strip.ts';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import { cutText } from '#shared/text.ts';
import { once } from '#shared/values.ts';
import { newId } from '../controls/ids.ts';
import { currentT } from '../services/language.ts';
import { dismissNotices, showNotice } from '../services/notices.ts';
import { bridge } from '../services/platform.ts';
import { changeSettings, currentSettings, useSetting } from '../services/settings.ts';
import { contrast } from './built-in/contrast.ts';
import { ice } from './built-in/ice.ts';
import { meadow } from './built-in/meadow.ts';
import { stone } from './built-in/stone.ts';
import type { Skin } from './drawing/skin.ts';

const BUILT_IN = { meadow, stone, ice, contrast };

export interface ListedSkin extends Skin {
  /** How it is stored; a built-in skin has none. */
  readonly own?: OwnSkin;
}

export const useSkins = create<{ readonly skins: readonly ListedSkin[] }>(() => ({
  skins: Object.values(BUILT_IN),
}));

export function isBuiltIn(id: string): boolean {
  return Object.hasOwn(BUILT_IN, id);
}

export function skinName({ id, own }: ListedSkin, t: Translator): string {
  return own?.name ?? t(`skins.${id as keyof typeof BUILT_IN}`);
}

/** The chosen skin. */
export function useSkin(): ListedSkin {
  const id = useSetting('skin');
  return useSkins(({ skins }) => skins.find((skin) => skin.id === id) ?? meadow);
}

async function decodeStrip(id: string, bytes: Uint8Array): Promise<Result<Skin>> {
  const checked = checkStrip(bytes);
  if (!checked.ok) return checked;
  const size = checked.value;
  const strip = await createImageBitmap(new Blob([bytes as BlobPart])).catch(() => null);
  if (!strip) return fail('brokenPng');
  return succeed({
    id,
    nativeSize: size,
    paint(pen, tile): void {
      const offset = TILES.indexOf(tile) * size;
      pen.imageSmoothingEnabled = false;
      pen.drawImage(
        strip,
        strip.width > size ? offset : 0,
        strip.height > size ? offset : 0,
        size,
        size,
        0,
        0,
        1,
        1,
      );
    },
  });
}

function changeList(change: (skins: readonly ListedSkin[]) => readonly ListedSkin[]): void {
  useSkins.setState(({ skins }) => ({ skins: change(skins) }));
}

/** Brings the list up to date with what is stored, decoding only the skins that are new to it. */
export async function reloadOwnSkins(): Promise<void> {
  const skins: ListedSkin[] = Object.values(BUILT_IN);
  for (const own of await bridge.request('ownSkins', null)) {
    const known = useSkins.getState().skins.find(({ id }) => id === own.id);
    const skin = known ? succeed(known) : await decodeStrip(own.id, fromBase64(own.png));
    if (skin.ok) skins.push({ ...skin.value, own });
    else showNotice({ code: 'openFailed', values: { file: own.name }, problem: skin.problem });
  }
  useSkins.setState({ skins });
}

/** Players' skins are read when one is first needed, not at every launch. */
export const loadOwnSkins = once(reloadOwnSkins);

function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** The file's name, with a number if another skin has it. */
function freeName(file: string): string {
  const t = currentT();
  const stem = file.replace(/\.png$/i, '').trim() || t('app.untitled');
  const taken = useSkins.getState().skins.map((skin) => skinName(skin, t));
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${t.number(copy)}`;
    const name = (cutText(stem, MAX_SKIN_NAME_LENGTH - suffix.length) || t('app.untitled')) + suffix;
    if (!taken.includes(name)) return name;
  }
}

export async function importStrip(file: string, bytes: Uint8Array): Promise<void> {
  const skin = await decodeStrip(newId(), bytes);
  if (!skin.ok) {
    showNotice({ code: 'importFailed', values: { file }, problem: skin.problem });
    return;
  }
  await loadOwnSkins();
  const own = { id: skin.value.id, name: freeName(file), png: toBase64(bytes) };
  await bridge.request('keepSkin', own);
  changeList((skins) => [...skins, { ...skin.value, own }]);
  changeSettings({ skin: own.id });
  dismissNotices('importFailed');
}

export function renameSkin(skin: OwnSkin, name: string): void {
  const own = { ...skin, name };
  changeList((skins) => skins.map((listed) => (listed.id === own.id ? { ...listed, own } : listed)));
  void bridge.request('renameSkin', { id: own.id, name });
}

export function removeSkin(id: string): void {
  if (currentSettings().skin === id) changeSettings({ skin: DEFAULT_SETTINGS.skin });
  changeList((skins) => skins.filter((skin) => skin.id !== id));
  void bridge.request('removeSkin', id);
}
