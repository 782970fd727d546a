import { identify } from '#shared/puzzles/identity.ts';
import type { Navigation } from '../../services/navigation.ts';
import type { Puzzles } from './game/puzzles.ts';
/** On the site a puzzle has an address of its own, one step after the list's, so that Back returns there. */
export function followAddress(puzzles: Puzzles, navigation: Navigation): void {
  const listAddress = (): string => location.pathname + location.search;
  let isGoingBack = false;

  function write(): void {
    const { screen } = navigation.state;
    const id = screen === 'puzzles' ? puzzles.state.session?.puzzle.id : undefined;
    const hash = id ? `#${id}` : '';
    if (hash === location.hash || isGoingBack || puzzles.state.isMaking) return;
    const isAfterList = history.state?.isAfterList === true;
    if (id && !location.hash) history.pushState({ screen, isAfterList: true }, '', hash);
    else if (id || !isAfterList || screen !== 'puzzles')
      history.replaceState(
        { ...history.state, screen, isAfterList: isAfterList && Boolean(id) },
        '',
        hash || listAddress(),
      );
    else {
      isGoingBack = true;
      history.back();
    }
  }

  function read(): void {
    const linked = identify(location.hash.slice(1));
    if (linked && !history.state?.isAfterList) {
      history.replaceState({ screen: 'puzzles' }, '', listAddress());
      history.pushState({ screen: 'puzzles', isAfterList: true }, '', `#${linked.id}`);
    }
    if (linked && linked.id !== puzzles.state.session?.puzzle.id) puzzles.play(linked);
    write();
  }

  addEventListener('popstate', () => {
    if (!isGoingBack && !location.hash) puzzles.leave();
    isGoingBack = false;
    read();
  });
  // One puzzle gives way to the next in two changes.
  for (const store of [puzzles, navigation]) store.subscribe(() => queueMicrotask(write));
  read();
}
