import { withLatinDigits } from '../messages/digits.ts';
import { hashText } from '../random.ts';
import type { Result } from '../result.ts';
import { fail, succeed } from '../result.ts';
import { parseCode } from './codes.ts';
import { COURSE, type CoursePuzzle } from './course.ts';
import { isDay, kindOfDay } from './days.ts';
import type { Figure } from './figure-file.ts';
import type { PuzzleGrade } from './recipes.ts';
import { PUZZLE_GRADES, type PuzzleKind, type Recipe, recipeOf } from './recipes.ts';
import type { Sculpture } from './sculptures.ts';
import { SCULPTURES } from './sculptures.ts';

/** Which puzzle it is. Its `id` names it in storage,. */
export type Puzzle = { readonly id: string } & (
  | ({ readonly source: 'course' } & CoursePuzzle)
  | ({ readonly source: 'daily'; readonly day: string } & PuzzleKind)
  | ({ readonly source: 'endless'; readonly code: string } & PuzzleKind)
  | ({ readonly source: 'sculpture' } & Sculpture)
  /** From a player's own file. Its start cannot be made from its id, and is kept with the attempt. */
  | { readonly source: 'figure'; readonly grade: PuzzleGrade }
);

export const COURSE_PUZZLES: readonly (Puzzle & { source: 'course' })[] = COURSE.map((puzzle) => ({
  id: `course-${puzzle.chapter}-${puzzle.number}`,
  source: 'course',
  ...puzzle,
}));

export const SCULPTURE_PUZZLES: readonly (Puzzle & { source: 'sculpture' })[] = SCULPTURES.map(
  (sculpture) => ({
    // It stands in links, and so must not give the name away.
    id: `sculpture-${sculpture.pack}-${sculpture.number}`,
    source: 'sculpture',
    ...sculpture,
  }),
);

/** The weekday sets the size and grade of one of a day's three puzzles. That one's id and seed are the date alone. */
export function dailyPuzzle(day: string, grade = kindOfDay(day).grade): Puzzle & { source: 'daily' } {
  if (grade === kindOfDay(day).grade) return { id: `daily-${day}`, source: 'daily', day, ...kindOfDay(day) };
  return { id: `daily-${day}-${grade}`, source: 'daily', day, grade, n: grade === 'fiendish' ? 4 : 5 };
}

export function figurePuzzle({ shape, mines }: Figure, grade: PuzzleGrade): Puzzle {
  const { layers, rows, columns, holes } = shape;
  return {
    id: `figure-${hashText(JSON.stringify([layers, rows, columns, holes, mines])) >>> 0}-${grade}`,
    source: 'figure',
    grade,
  };
}

export function endlessPuzzle({ n, grade }: PuzzleKind, code: string): Puzzle {
  return { id: `code-${code}`, source: 'endless', code, n, grade };
}

/** Null for an id that only a later release knows. */
export function identify(id: string): Puzzle | null {
  const [, source, rest] = /^(\w+)-(.*)$/.exec(id) ?? [];
  const grade = PUZZLE_GRADES.find((each) => id.endsWith(`-${each}`));
  if (source === 'figure') return grade ? { id, source, grade } : null;
  if (source === 'daily') {
    const day = grade ? rest.slice(0, -grade.length - 1) : rest;
    return isDay(day) ? dailyPuzzle(day, grade) : null;
  }
  if (source !== 'code')
    return [...COURSE_PUZZLES, ...SCULPTURE_PUZZLES].find((puzzle) => puzzle.id === id) ?? null;
  const parsed = parseCode(rest);
  return parsed.ok ? endlessPuzzle(parsed.value, parsed.value.code) : null;
}

/** A puzzle that the generator makes from a seed. */
export type SeededPuzzle = Puzzle & { readonly source: 'course' | 'daily' | 'endless' };

export function makingOf(puzzle: SeededPuzzle): { readonly recipe: Recipe; readonly seed: string } {
  if (puzzle.source === 'course') return puzzle;
  return {
    recipe: recipeOf(puzzle),
    seed: puzzle.source === 'daily' ? puzzle.id.slice('daily-'.length) : puzzle.code,
  };
}

/** Reads a code, a link or a whole shared line, in any language. */
export function findPuzzle(text: string): Result<Puzzle> {
  const plain = withLatinDigits(text.normalize('NFKC')).replace(/\p{Cf}/gu, '');
  const named = identify(/#([a-z]+-[\w-]+)/.exec(plain)?.[1] ?? '');
  if (named && named.source !== 'figure') return succeed(named);
  const [bare, ...within] = [plain, ...(plain.match(/\b[a-z\d]{4}\p{Pd}[a-z\d]{4}\b/giu) ?? [])].map(
    parseCode,
  );
  const parsed =
    [bare, ...within].find(({ ok }) => ok) ??
    within[0] ??
    (/\bMinroob\b/i.test(plain) ? fail('codeMissing') : bare);
  return parsed.ok ? succeed(endlessPuzzle(parsed.value, parsed.value.code)) : parsed;
}
