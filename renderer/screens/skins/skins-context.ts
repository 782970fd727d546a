import { createContext, use } from 'react';
import type { OwnSkins } from '../../skin/own-skins.ts';
import type { Sketch } from './sketch.ts';
import type { StripImport } from './strip-import.ts';

interface SkinsParts {
  readonly ownSkins: OwnSkins;
  readonly sketch: Sketch;
  readonly stripImport: StripImport;
}

export const SkinsContext = createContext<SkinsParts | null>(null);

export function useSkinsParts(): SkinsParts {
  return use(SkinsContext) as SkinsParts;
}
