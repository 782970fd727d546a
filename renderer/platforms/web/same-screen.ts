import { SCREENS } from '#shared/contracts/commands.ts';
import { showScreen, useNavigation } from '../../services/navigation.ts';

/** A tab's history outlasts a reload, and needs no storage. */
export function stayOnScreen(): void {
  const before = SCREENS.find((screen) => screen === history.state?.screen);
  if (before) showScreen(before);
  useNavigation.subscribe(
    ({ screen }, earlier) => screen !== earlier.screen && history.replaceState({ screen }, ''),
  );
}
