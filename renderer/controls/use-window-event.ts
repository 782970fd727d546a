import { useEffectEvent, useLayoutEffect } from 'react';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  // Before the first paint, so that keys work as soon as there is anything to see.
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Name]): void => onEvent(event);
    window.addEventListener(name, listen);
    return () => window.removeEventListener(name, listen);
  }, [name]);
}
