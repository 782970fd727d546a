import { range } from '#shared/values.ts';
import type { Handles, Room } from './layer-placement.ts';

const NUMBER_REM = 1.5;
const GAP_PX = 6;
/** The least that a finger can hit. */
const SMALLEST_PX = 40;

export function smallestHandle({ rem, isCompact }: Room): number {
  return Math.max(SMALLEST_PX, isCompact ? 0 : Math.round(3 * rem));
}

/** What a row of handles takes from the boards, with the gap to them. */
export function railBreadth(size: number, { rem, hasHandles }: Room): number {
  return hasHandles ? size + NUMBER_REM * rem + 2 * GAP_PX : 0;
}

export function handlePitch(size: number): number {
  return size + GAP_PX;
}

/** The nearest places to `wanted` that are `pitch` apart, and within `length` if there is room. */
export function spreadOut(wanted: readonly number[], pitch: number, length: number): number[] {
  const [forward, backward] = [[...wanted], [...wanted]];
  const last = wanted.length - 1;
  for (let at = 1; at <= last; at++) {
    forward[at] = Math.max(forward[at], forward[at - 1] + pitch);
    backward[last - at] = Math.min(backward[last - at], backward[last - at + 1] - pitch);
  }
  return wanted.map((_, at) =>
    Math.max(
      Math.min((forward[at] + backward[at]) / 2, length - (last - at + 0.5) * pitch),
      (at + 0.5) * pitch,
    ),
  );
}

interface Rail {
  readonly count: number;
  readonly size: number;
  readonly isUpright: boolean;
  /** Where it starts, across its length. */
  readonly offset: number;
  readonly lanes?: number;
}

/** Handles in a straight line, which scrolls if it is too long. */
export function straightRail({ count, size, isUpright, offset, lanes = 1 }: Rail, room: Room): Handles {
  const [length, breadth] = [isUpright ? room.height : room.width, railBreadth(size, room) - GAP_PX];
  const pitch = handlePitch(size);
  const start = Math.max(length - Math.ceil(count / lanes) * pitch, 0) / 2 + GAP_PX / 2;
  const corners = range(count).map((at) => {
    const [along, across] = [start + Math.floor(at / lanes) * pitch, (at % lanes) * breadth];
    return isUpright ? { x: across, y: along } : { x: along, y: across };
  });
  const frame = isUpright
    ? { x: offset, y: 0, width: lanes * breadth, height: length }
    : { x: 0, y: offset, width: length, height: lanes * breadth };
  return { frame, size, isUpright, corners };
}
