import { isDay, weekdayOf } from '../days.ts';
import { hashText } from '../random.ts';
import { parseCode } from './codes.ts';
import { COURSE, type CoursePuzzle } from './course.ts';
import type { Figure } from './figures/figure.ts';
import type { PuzzleGrade } from './making/recipes.ts';
import { kindOf, PUZZLE_GRADES, type PuzzleKind } from './making/recipes.ts';
import { themeOf } from './making/themes.ts';
import type { Sculpture } from './sculptures.ts';
import { SCULPTURES } from './sculptures.ts';

/** Which puzzle it is. Its `id` names it in storage. */
export type Puzzle = { readonly id: string } & (
  | ({ readonly source: 'course' } & CoursePuzzle)
  | ({ readonly source: 'daily'; readonly day: string } & PuzzleKind)
  | ({ readonly source: 'endless'; readonly code: string } & PuzzleKind)
  | ({ readonly source: 'sculpture' } & Sculpture)
  /** From a player's own file. Its start cannot be made from its id, and is kept on the shelf. */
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

const WEEK: readonly PuzzleKind[] = [
  { n: 4, grade: 'gentle' },
  { n: 5, grade: 'gentle' },
  { n: 4, grade: 'tricky' },
  { n: 5, grade: 'tricky' },
  { n: 6, grade: 'tricky' },
  { n: 4, grade: 'fiendish' },
  { n: 5, grade: 'fiendish' },
];

function kindOfDay(day: string): PuzzleKind {
  return WEEK[weekdayOf(day)];
}

/** The weekday sets the size and grade of one of a day's three plain puzzles. That one's id and seed are the date alone. */
export function dailyPuzzle(day: string, grade = kindOfDay(day).grade): Puzzle & { source: 'daily' } {
  if (grade === kindOfDay(day).grade) return { id: `daily-${day}`, source: 'daily', day, ...kindOfDay(day) };
  return { id: `daily-${day}-${grade}`, source: 'daily', day, grade, n: grade === 'fiendish' ? 4 : 5 };
}

export function mixedDaily(day: string): Puzzle & { source: 'daily' } {
  return { id: `daily-${day}-mixed`, source: 'daily', day, ...themeOf(day).daily, isMixed: true };
}

/** The mixed one leads. */
export function dailyPuzzles(day: string): (Puzzle & { source: 'daily' })[] {
  return [mixedDaily(day), ...PUZZLE_GRADES.map((grade) => dailyPuzzle(day, grade))];
}

export function figurePuzzle({ shape, mines }: Pick<Figure, 'shape' | 'mines'>, grade: PuzzleGrade): Puzzle {
  const { layers, rows, columns, holes } = shape;
  return {
    id: `figure-${hashText(JSON.stringify([layers, rows, columns, holes, mines])) >>> 0}-${grade}`,
    source: 'figure',
    grade,
  };
}

export function endlessPuzzle(kind: PuzzleKind, code: string): Puzzle {
  return { id: `code-${code}`, source: 'endless', code, ...kindOf(kind) };
}

/** Null for an id that only a later release knows. */
export function identify(id: string): Puzzle | null {
  const [, source, rest] = /^(\w+)-(.*)$/.exec(id) ?? [];
  const grade = PUZZLE_GRADES.find((each) => id.endsWith(`-${each}`));
  if (source === 'figure') return grade ? { id, source, grade } : null;
  if (source === 'daily') {
    const [, day = '', suffix] = /^(.{10})(?:-(.+))?$/.exec(rest) ?? [];
    if (!isDay(day)) return null;
    return suffix === 'mixed' ? mixedDaily(day) : suffix === grade ? dailyPuzzle(day, grade) : null;
  }
  if (source !== 'code')
    return [...COURSE_PUZZLES, ...SCULPTURE_PUZZLES].find((puzzle) => puzzle.id === id) ?? null;
  const parsed = parseCode(rest);
  return parsed.ok ? endlessPuzzle(parsed.value, parsed.value.code) : null;
}

/** A puzzle that the generator makes from a seed. */
export type SeededPuzzle = Puzzle & { readonly source: 'course' | 'daily' | 'endless' };

export function seedOf(puzzle: SeededPuzzle): string {
  if (puzzle.source !== 'daily') return puzzle.source === 'course' ? puzzle.seed : puzzle.code;
  return puzzle.isMixed ? puzzle.day : puzzle.id.slice('daily-'.length);
}
