import type { LayerViewId } from '#shared/data/settings.ts';
import { windowRem } from '../../controls/use-size.ts';
import { changeSettings, currentSettings } from '../../services/settings.ts';
import { suitedView } from './arrangement.ts';

/** What the top bar and the margins take, in rem. */
const FRAME = { width: 2, height: 6.3 };

export function viewForWindow(n: number): LayerViewId {
  const rem = windowRem();
  return suitedView(n, {
    width: innerWidth - FRAME.width * rem,
    height: innerHeight - FRAME.height * rem,
    rem,
  });
}

/** Picks the view for a new cube, or one layer for null, unless the player has chosen a view. */
export function suggestView(n: number | null): void {
  const { hasChosenView, layerView } = currentSettings();
  const suited = n === null ? 'one' : viewForWindow(n);
  if (!hasChosenView && suited !== layerView) changeSettings({ layerView: suited });
}
