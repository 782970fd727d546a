import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import type { ClueId } from '../minroob/clues/clue-id.ts';
import { cellCount, shapeFrom } from '../minroob/geometry/shape.ts';
import { datedMarksSchema } from '../minroob/match/schemas.ts';
import { MARKS, NO_DATED_MARKS } from '../minroob/position/marks.ts';
import type { Attempt, Attempts } from '../puzzles/attempt.ts';
import type { Progress, Solve } from '../puzzles/solves.ts';
import { boxStartSchema, startSchema } from '../puzzles/start-schema.ts';
import { isRecord } from '../values.ts';
import type { DocumentKind } from './document.ts';

const puzzleIdSchema = z.string().check(z.regex(/^[a-z]+-[\w-]{1,40}$/));

const callSchema = z.object({
  cell: countSchema,
  says: z.enum(MARKS),
  opensRuledOut: z.boolean(),
  isGuess: z.optional(z.boolean()),
  claimed: z.optional(z.custom<ClueId>((id) => /^(line )?\d+$/.test(String(id)))),
});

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
    start: startSchema,
    ...workFields,
    cursor: countSchema,
    wiped: z.optional(z.object(workFields)),
    isOnTable: z.boolean(),
  })
  .check(z.refine(({ start, cursor }) => cursor < cellCount(shapeFrom(start))));

/** Keeps the valid calls, and each other field that is valid. With its time lost, an attempt can set no record. */
function mendAttempt(stored: unknown): unknown {
  if (!isRecord(stored)) return stored;
  if ('attempt' in stored) return { ...stored, attempt: mendAttempt(stored.attempt) };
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
  guesses: z.optional(countSchema),
  hints: countSchema,
  isRepeat: z.boolean(),
  star: z.optional(z.literal('silver')),
});

export const PROGRESS_DOCUMENT: DocumentKind<Progress> = {
  name: 'progress',
  version: 1,
  fresh: { solves: {}, figures: [] },
  fields: {
    solves: z.record(puzzleIdSchema, solveSchema),
    figures: z.array(
      z.object({ id: puzzleIdSchema, start: boxStartSchema, addedAt: countSchema, isRemoved: z.boolean() }),
    ),
  },
};

export const PUZZLE_DOCUMENT: DocumentKind<Attempts> = {
  name: 'puzzle',
  version: 1,
  fresh: { attempts: [], others: [] },
  fields: {
    attempts: z.array(attemptSchema),
    others: z.array(z.object({ id: z.string(), attempt: attemptSchema })),
  },
  mend: (attempts) => (Array.isArray(attempts) ? attempts.map(mendAttempt) : attempts),
  // A solved puzzle is let go only once its solve is stored.
  waitsFor: PROGRESS_DOCUMENT.name,
};
