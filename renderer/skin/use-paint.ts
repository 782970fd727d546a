import { useMemo } from 'react';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { useWholeState } from '../controls/use-observed.ts';
import { useServices } from '../services/hooks.ts';
import type { Carving, Paint, Skin } from './drawing/skin.ts';
import { useSkin } from './skin-store.ts';

/** The chosen skin, or another, in the present theme and on the present display. */
export function usePaint(other?: Skin): Paint {
  const chosen = useSkin();
  const skin = other ?? chosen;
  const appearance = useWholeState(useServices().appearance);
  return useMemo(() => ({ skin, ...appearance }), [skin, appearance]);
}

/** A sculpture is stone, unless the player has chosen a skin. */
export function useCarvingPaint(carving: Carving | undefined): Paint {
  const paint = usePaint(useSkin().id === DEFAULT_SETTINGS.skin ? carving?.stone : undefined);
  return useMemo(() => ({ ...paint, polished: carving?.polished }), [paint, carving]);
}
