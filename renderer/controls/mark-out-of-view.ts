/**
 * Keeps `data-out-of-view` on those of `items` that are scrolled out of `box`, until the returned function is called.
 * `content-visibility: auto` would still work on all that is within several screens.
 */
export function markOutOfView(box: Element, items: Iterable<Element>): () => void {
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes)
        target.toggleAttribute('data-out-of-view', !isIntersecting);
    },
    { root: box, rootMargin: '5%' },
  );
  for (const item of items) observer.observe(item);
  return () => observer.disconnect();
}
