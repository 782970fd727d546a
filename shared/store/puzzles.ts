import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { MAX_N, MIN_N } from '../minroob/geometry/shape.ts';
import { datedMarksSchema } from '../minroob/match/schemas.ts';
import { MARKS, NO_DATED_MARKS } from '../minroob/position/marks.ts';
import type { Attempt, Attempts, PuzzleStart } from '../puzzles/attempt.ts';
import type { Progress, Solve } from '../puzzles/solves.ts';
import { isRecord } from '../values.ts';
import type { DocumentKind } from './document.ts';

const puzzleIdSchema = z.string().check(z.regex(/^[a-z]+-[\w-]{1,40}$/));
const cells = z.array(countSchema);

function isPossible({ n, mines, opened }: PuzzleStart): boolean {
  const all = [...mines, ...opened];
  return mines.length > 0 && new Set(all).size === all.length && all.every((cell) => cell < n ** 3);
}

const callSchema = z.object({ cell: countSchema, says: z.enum(MARKS), opensRuledOut: z.boolean() });

const workFields = {
  calls: z.array(callSchema),
  marks: datedMarksSchema,
  ms: countSchema,
  hints: countSchema,
  hintedAt: z.optional(countSchema),
  isRepeat: z.boolean(),
};

const attemptSchema: z.ZodMiniType<Attempt> = z
  .object({
    id: puzzleIdSchema,
    start: z.object({ n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)), mines: cells, opened: cells }),
    ...workFields,
    cursor: countSchema,
    wiped: z.optional(z.object(workFields)),
    isOnTable: z.boolean(),
  })
  .check(z.refine(({ start, cursor }) => isPossible(start) && cursor < start.n ** 3));

/** Keeps the valid calls, and each other field that is valid. With its time lost, an attempt can set no record. */
function mendAttempt(stored: unknown): unknown {
  if (!isRecord(stored)) return stored;
  const { id, start, ...rest } = stored;
  const calls = Array.isArray(rest.calls)
    ? rest.calls.filter((call) => callSchema.safeParse(call).success)
    : [];
  let attempt: object = {
    id,
    start,
    calls,
    marks: NO_DATED_MARKS,
    cursor: 0,
    ms: 0,
    hints: 0,
    isRepeat: true,
    isOnTable: true,
  };
  for (const [key, value] of Object.entries(rest))
    if (key !== 'isRepeat' || countSchema.safeParse(rest.ms).success)
      attempt = attemptSchema.safeParse({ ...attempt, [key]: value }).data ?? attempt;
  return attempt;
}

const solveSchema: z.ZodMiniType<Solve> = z.object({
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
  mend: (attempts) => (Array.isArray(attempts) ? attempts.map(mendAttempt) : attempts),
  // A solved puzzle is let go only once its solve is stored.
  waitsFor: PROGRESS_DOCUMENT.name,
};
