import { localDay } from '#shared/days.ts';
import { SKILLS } from '#shared/minroob/match/verdict.ts';
import type { Services } from '../../services/services.ts';
import { linkNameOf } from './common/words.ts';
import type { Puzzles } from './game/puzzles.ts';
import type { Practice } from './practice/practice.ts';

/** On the site a puzzle has an address of its own, one step after the list's, so that Back returns there. */
export function followAddress(puzzles: Puzzles, practice: Practice, { navigation, notices }: Services): void {
  const listAddress = (): string => location.pathname + location.search;
  let isGoingBack = false;

  function leave(): void {
    puzzles.leave();
    practice.leave();
  }

  function write(): void {
    const { screen } = navigation.state;
    const { session } = puzzles.state;
    const { skill } = practice.state;
    const id =
      screen === 'puzzles' &&
      (skill ? `practice-${skill}` : session && linkNameOf(session.puzzle, session.start));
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
    const { hash } = location;
    // `popstate` comes before `hashchange`, and on another screen `write` would take the link away.
    if (hash) navigation.showScreen('puzzles');
    const skill = SKILLS.find((each) => hash === `#practice-${each}`);
    if (skill && skill !== practice.state.skill) practice.start(skill);
    const problem = hash.length > 1 && !skill ? puzzles.open(hash, localDay(new Date())) : null;
    if (problem) {
      leave();
      history.replaceState({ screen: 'puzzles' }, '', listAddress());
      notices.show({ code: 'linkFailed', problem });
    } else if (hash && !history.state?.isAfterList) {
      notices.dismissAll('linkFailed');
      history.replaceState({ screen: 'puzzles' }, '', listAddress());
      history.pushState({ screen: 'puzzles', isAfterList: true }, '', hash);
    }
    write();
  }

  addEventListener('popstate', () => {
    if (!isGoingBack && !location.hash) leave();
    isGoingBack = false;
    read();
  });
  // One puzzle gives way to the next in two changes.
  for (const store of [puzzles, practice, navigation]) store.subscribe(() => queueMicrotask(write));
  read();
}
