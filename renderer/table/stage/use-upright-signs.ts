import { type RefObject, useLayoutEffect } from 'react';

/**
 * Keeps digits and mines upright on slanted boards. At rest they read `--upright`. While the cube is turning each is
 * told by itself, since a variable that changed at every frame would restyle every cell.
 */
export function useUprightSigns(
  boards: RefObject<HTMLElement | null>,
  upright: string,
  isTurning: boolean,
): void {
  useLayoutEffect(() => {
    const element = boards.current as HTMLElement;
    if (!isTurning) return void element.style.setProperty('--upright', upright);
    const signs = element.querySelectorAll<HTMLElement>('.sign');
    for (const { style } of signs) style.transform = upright;
    return () => {
      for (const { style } of signs) style.transform = '';
    };
  }, [boards, upright, isTurning]);
}
