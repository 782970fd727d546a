import { create } from 'zustand';
import type { OwnSkin } from '#shared/autotile/strip.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { useSetting } from '../services/settings.ts';
import { contrast } from './built-in/contrast.ts';
import { ice } from './built-in/ice.ts';
import { meadow } from './built-in/meadow.ts';
import { stone } from './built-in/stone.ts';
import type { Skin } from './drawing/skin.ts';
import type { Strip } from './drawing/strip-skin.ts';

const BUILT_IN = { meadow, stone, ice, contrast };

export interface ListedSkin extends Skin {
  /** How it is stored; a built-in skin has none. */
  readonly own?: OwnSkin;
  readonly strip?: Strip;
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
