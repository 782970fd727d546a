import { dequal } from 'dequal/lite';
import type { RefObject } from 'react';
import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The size of 1rem, which follows the window's. */
  readonly rem: number;
}

function sizeOf({ clientWidth: width, clientHeight: height }: Element): Size {
  return { width, height, rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) };
}

/** An element's size, known before it is painted. */
export function useSize(element: RefObject<Element | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const measured = element.current as Element;
    const measure = (): void => {
      const now = sizeOf(measured);
      setSize((before) => (dequal(before, now) ? before : now));
    };
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
