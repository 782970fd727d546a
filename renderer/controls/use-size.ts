import type { RefObject } from 'react';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The size of 1rem, which follows the window's. */
  readonly rem: number;
}

export function windowRem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** An element's size, known before it is painted. Null while `isWanted` is not set. */
export function useSize(element: RefObject<Element | null>, isWanted: boolean): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useEffect(() => {
    if (!isWanted || !element.current) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      flushSync(() => setSize({ width: contentRect.width, height: contentRect.height, rem: windowRem() })),
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, isWanted]);
  return isWanted ? size : null;
}
