import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { clamp, range } from '#shared/values.ts';

const ROWS_EACH_SIDE = 45;

/**
 * For a long list of equal rows in a scrolling box: the rows worth drawing. Row `followed` is kept in view.
 * The box's only child must be as tall as all the rows.
 */
export function useVisibleRows(
  count: number,
  followed: number,
): [RefObject<HTMLDivElement | null>, number[]] {
  const element = useRef<HTMLDivElement>(null);
  const [middle, setMiddle] = useState(followed);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box?.firstElementChild || count === 0) return undefined;
    const rowHeight = (): number => (box.firstElementChild as Element).clientHeight / count;
    const onScroll = (): void => setMiddle(Math.floor((box.scrollTop + box.clientHeight / 2) / rowHeight()));
    const follow = (): void => {
      const top = clamp(followed, 0, count - 1) * rowHeight();
      box.scrollTop = Math.min(Math.max(box.scrollTop, top + rowHeight() - box.clientHeight), top);
      onScroll();
    };
    follow();
    const resizes = new ResizeObserver(follow);
    resizes.observe(box);
    box.addEventListener('scroll', onScroll);
    return () => {
      resizes.disconnect();
      box.removeEventListener('scroll', onScroll);
    };
  }, [count, followed]);
  const first = Math.max(middle - ROWS_EACH_SIDE, 0);
  return [element, range(Math.min(count, middle + ROWS_EACH_SIDE) - first).map((row) => first + row)];
}
