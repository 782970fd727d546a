import { createContext, use } from 'react';
import type { OwnSkin } from '#shared/autotile/strip.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { Observable } from '#shared/observable.ts';
import { useObserved } from '../controls/use-observed.ts';
import { useSetting } from '../services/hooks.ts';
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

/** The skins that can be chosen. */
export class SkinList extends Observable<{ readonly skins: readonly ListedSkin[] }> {
  constructor() {
    super({ skins: Object.values(BUILT_IN) });
  }
}

export const SkinListContext = createContext<SkinList | null>(null);

export function isBuiltIn(id: string): boolean {
  return Object.hasOwn(BUILT_IN, id);
}

export function skinName({ id, own }: ListedSkin, t: Translator): string {
  return own?.name ?? t(`skins.${id as keyof typeof BUILT_IN}`);
}

/** The chosen skin. */
export function useSkin(): ListedSkin {
  const id = useSetting('skin');
  return useObserved(
    use(SkinListContext) as SkinList,
    ({ skins }) => skins.find((skin) => skin.id === id) ?? meadow,
  );
}
