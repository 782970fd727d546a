import { type RefObject, useLayoutEffect, useRef } from 'react';

/**
 * Keeps digits and mines upright on slanted boards. At rest they read `--upright`. While the cube is turning each is
 * told by itself, since a variable that changed at every frame would restyle every cell.
 */
export function useUprightSigns(
  boards: RefObject<HTMLElement | null>,
  upright: string,
  isTurning: boolean,
): void {
  const told = useRef(new Set<HTMLElement>());
  useLayoutEffect(() => {
    const element = boards.current as HTMLElement;
    if (isTurning) for (const sign of element.querySelectorAll<HTMLElement>('.sign')) told.current.add(sign);
    else element.style.setProperty('--upright', upright);
    for (const { style } of told.current) style.transform = isTurning ? upright : '';
    if (!isTurning) told.current.clear();
  }, [boards, upright, isTurning]);
}
