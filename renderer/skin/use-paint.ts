import { useMemo } from 'react';
import { useAppearance } from '../services/appearance.ts';
import type { Paint, Skin } from './drawing/skin.ts';
import { useSkin } from './skin-store.ts';

/** The chosen skin, or another, in the present theme and on the present display. */
export function usePaint(other?: Skin): Paint {
  const chosen = useSkin();
  const skin = other ?? chosen;
  const appearance = useAppearance();
  return useMemo(() => ({ skin, ...appearance }), [skin, appearance]);
}
