/** Returns a function that gives the keys that are down, by their places, the latest last. */
export function watchHeldKeys(): () => readonly string[] {
  const held = new Set<string>();
  // macOS reports no release of a key that went down with Command.
  addEventListener('keydown', ({ code, metaKey }) => (metaKey ? held.clear() : held.add(code)), {
    capture: true,
  });
  addEventListener('keyup', ({ code }) => held.delete(code), { capture: true });
  addEventListener('blur', () => held.clear());
  return () => [...held];
}
