import { useCallback, useMemo, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (listener: () => void) => {
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    },
    [list],
  );
  return useSyncExternalStore(subscribe, () => list.matches);
}

/** A phone, or a window as small. The style sheets turn compact at the same size. */
export const useIsCompact = (): boolean => useMedia('(width < 46.25em) or (height < 30em)');

export const useIsTouch = (): boolean => useMedia('(pointer: coarse)');
