import type { Random } from '../../random.ts';
import type { PublicPosition } from '../position/types.ts';

/** Scores closer than this differ only by rounding. */
const TIE = 1e-9;

export function unopenedCells({ cells }: PublicPosition): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === null);
}

export function anyOf<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}

/** The items that share the highest score. */
export function highest<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const scores = items.map(scoreOf);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, at) => scores[at] >= top - TIE);
}
