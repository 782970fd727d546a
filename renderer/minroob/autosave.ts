import { host } from '../hosts/host.ts';
import { currentSession, useMinroob } from './minroob-store.ts';

/** A move is stored at once. Only looking around waits, so that a held key does not hammer the disk. */
const VIEW_DELAY_MS = 150;

export function keepGameStored(isNew: boolean): void {
  let timer: number | undefined;
  const store = (): void => {
    clearTimeout(timer);
    timer = undefined;
    void host.request('keepGame', currentSession());
  };
  useMinroob.subscribe((now, before) => {
    if (now.match !== before.match) store();
    else if (now.cursor !== before.cursor || now.axis !== before.axis)
      timer ??= setTimeout(store, VIEW_DELAY_MS);
  });
  // A desktop window announces its end by the first, and a phone only by the second.
  for (const leaving of ['beforeunload', 'pagehide'])
    addEventListener(leaving, () => timer !== undefined && store());
  if (isNew) store();
}
