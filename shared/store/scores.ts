import * as z from 'zod/mini';
import { MODES } from '../blocks/state.ts';
import { countSchema } from '../count-schema.ts';
import { NO_SCORES, type Scores } from '../data/scores.ts';
import { LEVELS } from '../minroob/match/levels.ts';
import { dateSchema } from '../minroob/match/schemas.ts';
import type { DocumentKind } from './document.ts';
import { migrateScores } from './migrations.ts';

const recordsSchema = z.record(
  z.enum(LEVELS),
  z.object({ won: countSchema, lost: countSchema, drawn: countSchema }),
);

const earlierFields = {
  againstComputer: recordsSchema,
  withHelp: recordsSchema,
  countedGames: z.array(z.int()),
};

const [level, accuracy] = [z.enum(LEVELS), z.number().check(z.gte(0), z.lte(1))];

export const SCORES_DOCUMENT: DocumentKind<Scores> = {
  name: 'scores',
  version: 2,
  migrate: migrateScores,
  fresh: NO_SCORES,
  fields: {
    ...earlierFields,
    restoredTotals: z.array(z.object(earlierFields)),
    reviewed: z.array(z.object({ id: z.int(), level, accuracy })),
    results: z.array(
      z.object({
        id: z.string(),
        game: z.string(),
        level,
        result: z.enum(['won', 'lost', 'drawn']),
        wasHelped: z.boolean(),
        at: dateSchema,
        accuracy: z.optional(accuracy),
      }),
    ),
    blocksResults: z.record(
      z.enum(MODES),
      z.array(z.object({ id: z.string(), result: countSchema, at: z.nullable(dateSchema) })),
    ),
  },
};
