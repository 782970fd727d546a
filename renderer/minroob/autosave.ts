import { host } from '../hosts/host.ts';
import { currentSession, useMinroob } from './minroob-store.ts';

/** A move waits only for the frame that shows it. Looking around waits longer, so a held key does not hammer the disk. */
const VIEW_DELAY_MS = 150;

export function keepGameStored(isNew: boolean): void {
  let timer: number | undefined;
  const store = (state = useMinroob.getState()): void => {
    clearTimeout(timer);
    timer = undefined;
    void host.request('keepGame', currentSession(state));
  };
  useMinroob.subscribe((now, before) => {
    if (now.id !== before.id) {
      // A branch has just stored the game that it leaves, and better than `before` would.
      if (timer !== undefined && now.match.game.start !== before.match.game.start) store(before);
      store();
    } else if (now.match !== before.match) {
      clearTimeout(timer);
      timer = setTimeout(() => store());
    } else if (now.cursor !== before.cursor || now.axis !== before.axis) {
      timer ??= setTimeout(() => store(), VIEW_DELAY_MS);
    }
  });
  // A desktop window announces its end by the first, and a phone only by the second.
  for (const leaving of ['beforeunload', 'pagehide'])
    addEventListener(leaving, () => timer !== undefined && store());
  if (isNew) store();
}
