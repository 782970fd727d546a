const held = new Set<string>();

/** The keys that are down, by their places, the latest last. */
export function heldKeys(): readonly string[] {
  return [...held];
}

/** From the start, since a key may go down before the screen that wants it has opened. */
export function watchHeldKeys(): void {
  // macOS reports no release of a key that went down with Command.
  addEventListener('keydown', ({ code, metaKey }) => (metaKey ? held.clear() : held.add(code)), {
    capture: true,
  });
  addEventListener('keyup', ({ code }) => held.delete(code), { capture: true });
  addEventListener('blur', () => held.clear());
}
