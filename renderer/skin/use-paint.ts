import { useMemo } from 'react';
import { useWholeState } from '../controls/use-observed.ts';
import { useServices } from '../services/hooks.ts';
import type { Paint, Skin } from './drawing/skin.ts';
import { useSkin } from './skin-store.ts';

/** The chosen skin, or another, in the present theme and on the present display. */
export function usePaint(other?: Skin): Paint {
  const chosen = useSkin();
  const skin = other ?? chosen;
  const appearance = useWholeState(useServices().appearance);
  return useMemo(() => ({ skin, ...appearance }), [skin, appearance]);
}
