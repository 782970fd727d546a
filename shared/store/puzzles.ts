import * as z from 'zod/mini';
import { MAX_N, MIN_N } from '../minroob/geometry/shape.ts';
import { countSchema, datedMarksSchema } from '../minroob/match/schemas.ts';
import { MARKS } from '../minroob/position/marks.ts';
import type { Attempt, Attempts, PuzzleStart } from '../puzzles/attempt.ts';
import type { Progress, Solve } from '../puzzles/solves.ts';
import type { DocumentKind } from './document.ts';

export const puzzleIdSchema = z.string().check(z.regex(/^[a-z]+-[\w-]{1,40}$/));
const cells = z.array(countSchema);

function isPossible({ n, mines, opened }: PuzzleStart): boolean {
  const all = [...mines, ...opened];
  return mines.length > 0 && new Set(all).size === all.length && all.every((cell) => cell < n ** 3);
}

export const attemptSchema: z.ZodMiniType<Attempt> = z
  .object({
    id: puzzleIdSchema,
    start: z.object({ n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)), mines: cells, opened: cells }),
    calls: z.array(z.object({ cell: countSchema, says: z.enum(MARKS), opensRuledOut: z.boolean() })),
    marks: datedMarksSchema,
    cursor: countSchema,
    ms: countSchema,
    hints: countSchema,
    isRepeat: z.boolean(),
    isOnTable: z.boolean(),
  })
  .check(z.refine(({ start, cursor }) => isPossible(start) && cursor < start.n ** 3));

export const solveSchema: z.ZodMiniType<Solve> = z.object({
  ms: countSchema,
  mistakes: countSchema,
  hints: countSchema,
  isRepeat: z.boolean(),
});

export const PROGRESS_DOCUMENT: DocumentKind<Progress> = {
  name: 'progress',
  version: 1,
  fresh: { solves: {} },
  fields: { solves: z.record(puzzleIdSchema, solveSchema) },
};

export const PUZZLE_DOCUMENT: DocumentKind<Attempts> = {
  name: 'puzzle',
  version: 1,
  fresh: { attempts: [] },
  fields: { attempts: z.array(attemptSchema) },
  // A solved puzzle is let go only once its solve is stored.
  waitsFor: PROGRESS_DOCUMENT.name,
};
