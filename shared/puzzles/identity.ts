import { parseCode } from './codes.ts';
import { COURSE, type CoursePuzzle } from './course.ts';
import { isDay, kindOfDay } from './days.ts';
import { type PuzzleKind, type Recipe, recipeOf } from './recipes.ts';

/** Which puzzle it is. Its `id` names it in storage, and is enough to make it again. */
export type Puzzle = { readonly id: string } & (
  | ({ readonly source: 'course' } & CoursePuzzle)
  | ({ readonly source: 'daily'; readonly day: string } & PuzzleKind)
  | ({ readonly source: 'endless'; readonly code: string } & PuzzleKind)
);

export const COURSE_PUZZLES: readonly (Puzzle & { source: 'course' })[] = COURSE.map((puzzle) => ({
  id: `course-${puzzle.chapter}-${puzzle.number}`,
  source: 'course',
  ...puzzle,
}));

export function dailyPuzzle(day: string): Puzzle & { source: 'daily' } {
  return { id: `daily-${day}`, source: 'daily', day, ...kindOfDay(day) };
}

export function endlessPuzzle({ n, grade }: PuzzleKind, code: string): Puzzle {
  return { id: `code-${code}`, source: 'endless', code, n, grade };
}

/** Null for an id that only a later release knows. */
export function identify(id: string): Puzzle | null {
  const [, source, rest] = /^(\w+)-(.*)$/.exec(id) ?? [];
  if (source === 'daily') return isDay(rest) ? dailyPuzzle(rest) : null;
  if (source !== 'code') return COURSE_PUZZLES.find((puzzle) => puzzle.id === id) ?? null;
  const parsed = parseCode(rest);
  return parsed.ok ? endlessPuzzle(parsed.value, parsed.value.code) : null;
}

export function makingOf(puzzle: Puzzle): { readonly recipe: Recipe; readonly seed: string } {
  if (puzzle.source === 'course') return puzzle;
  return { recipe: recipeOf(puzzle), seed: puzzle.source === 'daily' ? puzzle.day : puzzle.code };
}
