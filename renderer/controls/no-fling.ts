const SLOP_PX = 16;

/**
 * A ref for a surface with gestures of its own. After a quick stroke the browser starts a fling even where nothing
 * scrolls, and spends the next tap on stopping it.
 */
export function noFling(surface: HTMLElement | null): () => void {
  let start = { clientX: 0, clientY: 0 };
  const listening = new AbortController();
  const options = { passive: false, signal: listening.signal };
  const onStart = ({ touches }: TouchEvent): void => {
    start = touches[0];
  };
  const onMove = (event: TouchEvent): void => {
    const { clientX, clientY } = event.touches[0];
    if (event.cancelable && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP_PX)
      event.preventDefault();
  };
  surface?.addEventListener('touchstart', onStart, options);
  surface?.addEventListener('touchmove', onMove, options);
  return () => listening.abort();
}
