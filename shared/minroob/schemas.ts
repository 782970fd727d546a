import * as z from 'zod/mini';
import { cellCount, MAX_N, MIN_N } from './cube.ts';
import { LEVELS } from './levels.ts';
import { MAX_NAME_LENGTH, MAX_SEED_LENGTH, type Setup } from './setup.ts';
import { type HouseRules, PLAYERS } from './types.ts';

export const playerSchema = z.literal(PLAYERS);

export const rulesSchema = z.looseObject({
  mineKeepsTurn: z.boolean(),
  endWhenDecided: z.boolean(),
}) satisfies z.ZodMiniType<HouseRules>;

export const countSchema = z.int().check(z.gte(0));

export const computerSchema = z.nullable(z.looseObject({ seat: playerSchema, level: z.enum(LEVELS) }));

const nameSchema = z.string().check(z.maxLength(MAX_NAME_LENGTH));

export const setupSchema: z.ZodMiniType<Setup> = z
  .object({
    n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)),
    mines: z.int().check(z.gte(1)),
    names: z.tuple([nameSchema, nameSchema]),
    first: playerSchema,
    rules: rulesSchema,
    computer: computerSchema,
    allowsHelp: z.boolean(),
    seed: z.string().check(z.maxLength(MAX_SEED_LENGTH)),
  })
  .check(z.refine(({ n, mines }) => mines < cellCount(n)));
