/** The first of these that is on the page takes the focus. */
const HOMES = ['dialog[open] .viewed > .playable', 'dialog[open]', '.board.main', '.screen'];

/** Until the returned function is called, the focus never stays on the page's body, where a screen reader loses its place. */
export function keepFocusOffBody(root: Element): () => void {
  const listening = new AbortController();
  let isByKeys = false;
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(
      type,
      () => {
        isByKeys = type === 'keydown';
      },
      { capture: true, signal: listening.signal },
    );

  function bringBack(): void {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !focused.matches(':disabled')) return;
    const home = HOMES.map((selector) => root.querySelector<HTMLElement>(selector)).find(Boolean);
    home?.focus({ preventScroll: true, focusVisible: isByKeys });
  }

  const observer = new MutationObserver(bringBack);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled', 'open'] });
  // A control that a style has hidden lets go with no change to the page's elements.
  root.addEventListener(
    'focusout',
    (event) => (event as FocusEvent).relatedTarget || setTimeout(() => document.hasFocus() && bringBack()),
    { signal: listening.signal },
  );
  bringBack();
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
