/** The ladder, from the bottom. */
export const LEVELS = ['easy', 'casual', 'keen', 'medium', 'sharp', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** Null at the top. */
export function levelAbove(level: Level): Level | null {
  return LEVELS[LEVELS.indexOf(level) + 1] ?? null;
}
