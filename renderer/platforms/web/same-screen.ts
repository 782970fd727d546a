import { SCREENS } from '#shared/contracts/commands.ts';
import type { Navigation } from '../../services/navigation.ts';

/** A tab's history outlasts a reload, and needs no storage. */
export function stayOnScreen(navigation: Navigation): void {
  const before = SCREENS.find((screen) => screen === history.state?.screen);
  if (before) navigation.showScreen(before);
  navigation.subscribe(
    ({ screen }, earlier) => screen !== earlier.screen && history.replaceState({ screen }, ''),
  );
}
