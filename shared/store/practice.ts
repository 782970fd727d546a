import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { MAX_N, MIN_N } from '../minroob/geometry/shape.ts';
import { SKILLS } from '../minroob/match/verdict.ts';
import type { Exercise } from '../practice/exercise.ts';
import type { PracticeRecord } from '../practice/rounds.ts';
import type { DocumentKind } from './document.ts';

const exerciseFields = {
  id: z.string(),
  skill: z.enum(SKILLS),
  n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)),
  mines: countSchema,
  cells: z.string().check(z.regex(/^[.#@\da-q]+$/)),
  mineKeepsTurn: z.optional(z.boolean()),
};

const fillsCube = z.refine<Exercise>(({ n, cells }) => cells.length === n ** 3);

export const PRACTICE_DOCUMENT: DocumentKind<PracticeRecord> = {
  name: 'practice',
  version: 1,
  fresh: { answers: [], mistakes: [], stock: [] },
  fields: {
    answers: z.array(
      z.object({
        id: z.string(),
        exercise: z.string(),
        skill: z.enum(SKILLS),
        isRight: z.boolean(),
        at: countSchema,
      }),
    ),
    mistakes: z.array(
      z.object({ ...exerciseFields, played: countSchema, loss: z.number() }).check(fillsCube),
    ),
    stock: z.array(z.object({ ...exerciseFields, level: countSchema }).check(fillsCube)),
  },
};
