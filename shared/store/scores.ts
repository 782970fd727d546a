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

export const SCORES_DOCUMENT: DocumentKind<Scores> = {
  name: 'scores',
  version: 1,
  migrate: migrateScores,
  fresh: NO_SCORES,
  fields: {
    blocks: z.record(z.enum(MODES), z.nullable(countSchema)),
    blocksResults: z.record(
      z.enum(MODES),
      z.array(z.object({ id: z.string(), result: countSchema, at: z.nullable(dateSchema) })),
    ),
    againstComputer: recordsSchema,
    withHelp: recordsSchema,
    countedGames: z.array(z.int()),
    reviewed: z.array(
      z.object({ id: z.int(), level: z.enum(LEVELS), accuracy: z.number().check(z.gte(0), z.lte(1)) }),
    ),
  },
};
