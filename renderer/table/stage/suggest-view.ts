import type { LayerViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { windowRem } from '../../controls/use-size.ts';
import type { SettingsStore } from '../../services/settings.ts';
import { suitedView } from './arrangement.ts';

/** What the top bar and the margins take, in rem. */
const FRAME = { width: 2, height: 6.3 };

export function viewForWindow(box: BoxSize): LayerViewId {
  const rem = windowRem();
  return suitedView(box, {
    width: innerWidth - FRAME.width * rem,
    height: innerHeight - FRAME.height * rem,
    rem,
  });
}

/** Picks the view for a new cube, or one layer for null, unless the player has chosen a view. */
export function suggestView(settings: SettingsStore, box: BoxSize | null): void {
  const { hasChosenView, layerView } = settings.state;
  const suited = box === null ? 'one' : viewForWindow(box);
  if (!hasChosenView && suited !== layerView) settings.change({ layerView: suited });
}
