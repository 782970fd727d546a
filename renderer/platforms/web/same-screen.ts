import { SCREENS } from '#shared/contracts/commands.ts';
import type { Navigation } from '../../services/navigation.ts';

/** A tab's history outlasts a reload, and needs no storage. */
export function stayOnScreen(navigation: Navigation): void {
  function follow(): void {
    // Only a puzzle has a link.
    const before = location.hash ? 'puzzles' : SCREENS.find((screen) => screen === history.state?.screen);
    if (before) navigation.showScreen(before);
  }
  follow();
  addEventListener('hashchange', follow);
  navigation.subscribe(
    ({ screen }, earlier) =>
      screen !== earlier.screen && history.replaceState({ ...history.state, screen }, ''),
  );
}
