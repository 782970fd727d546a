import { useSyncExternalStore } from 'react';
import type { Readable } from '#shared/observable.ts';

/** One fact about an observable's state. `read` must give the same value for as long as the fact stays the same. */
export function useObserved<State extends object, Fact>(
  source: Readable<State>,
  read: (state: State) => Fact,
): Fact {
  return useSyncExternalStore(source.subscribe, () => read(source.state));
}

export function useWholeState<State extends object>(source: Readable<State>): State {
  return useObserved(source, (state) => state);
}
