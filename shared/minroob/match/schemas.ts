import * as z from 'zod/mini';
import { countSchema } from '../../count-schema.ts';
import { MAX_N, MIN_N, MOST_CELLS } from '../geometry/shape.ts';
import type { DatedMarks } from '../position/marks.ts';
import { BOUNDS, NOTE_STYLES } from '../position/notes.ts';
import { type HouseRules, PLAYERS } from '../position/types.ts';
import { STARTS } from '../rules/modes.ts';
import type { Invitation, PlayerRequest } from './invitation.ts';
import { FATES, PROPOSALS } from './invitation.ts';
import { LEVELS } from './levels.ts';
import { MAX_NAME_LENGTH, MAX_SEED_LENGTH, type Setup } from './setup.ts';

export const playerSchema = z.literal(PLAYERS);

export const rulesSchema = z.looseObject({
  mineKeepsTurn: z.boolean(),
  endWhenDecided: z.boolean(),
}) satisfies z.ZodMiniType<HouseRules>;

/** In milliseconds since 1970, as far as a `Date` goes. */
export const dateSchema = z.number().check(z.gte(0), z.lte(8.64e15));

export const computerSchema = z.nullable(z.looseObject({ seat: playerSchema, level: z.enum(LEVELS) }));

const nameSchema = z.string().check(z.maxLength(MAX_NAME_LENGTH));

export const setupSchema: z.ZodMiniType<Setup> = z
  .object({
    n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)),
    mines: z.int().check(z.gte(1)),
    names: z.tuple([nameSchema, nameSchema]),
    first: playerSchema,
    start: z.enum(STARTS),
    rules: rulesSchema,
    computer: computerSchema,
    allowsHelp: z.boolean(),
    seed: z.string().check(z.maxLength(MAX_SEED_LENGTH)),
  })
  .check(z.refine(({ n, mines }) => mines < n ** 3));

/** 128 random bits. */
export const secretSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/));

const proposalSchema = z.nullable(z.object({ kind: z.enum(PROPOSALS), by: playerSchema }));

const fateSchema = z.nullable(z.object({ fate: z.enum(FATES), serial: countSchema }));

export const invitationStateFields = {
  seat: playerSchema,
  game: countSchema,
  round: countSchema,
  serial: countSchema,
  asked: countSchema,
  proposal: proposalSchema,
  fates: z.optional(z.readonly(z.tuple([fateSchema, fateSchema]))),
};

export const invitationSchema: z.ZodMiniType<Invitation> = z.object({
  ...invitationStateFields,
  secret: secretSchema,
  key: z.nullable(secretSchema),
  computer: computerSchema,
  wasHelped: z.optional(z.boolean()),
  lastAsk: z.optional(countSchema),
  port: z.optional(z.int().check(z.gte(1), z.lte(65_535))),
  isResultTold: z.optional(z.boolean()),
});

export const playerRequestSchema: z.ZodMiniType<PlayerRequest> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), round: countSchema, ply: countSchema, cell: countSchema }),
  z.strictObject({ type: z.literal('resign'), game: countSchema }),
  z.strictObject({
    type: z.literal('propose'),
    serial: z.optional(countSchema),
    asked: countSchema,
    round: countSchema,
    ply: countSchema,
    kind: z.enum(PROPOSALS),
  }),
  z.strictObject({ type: z.literal('withdraw'), serial: countSchema }),
  z.strictObject({ type: z.literal('answer'), asked: countSchema, isYes: z.boolean() }),
]);

const cells = z.array(countSchema).check(z.maxLength(MOST_CELLS));

const noteFields = {
  cells,
  bound: z.enum(BOUNDS),
  count: countSchema,
  style: z.int().check(z.gte(0), z.lt(NOTE_STYLES)),
};

const notes = z.optional(z.array(z.object({ ...noteFields, since: countSchema })));
const markFields = { mine: cells, safe: cells, since: z.record(z.string(), countSchema) };

export const optionalMarkFields = {
  notes,
  cleared: z.optional(z.object({ ply: countSchema, mine: cells, safe: cells })),
  history: z.optional(z.array(z.object({ ...markFields, ply: countSchema, unmarked: cells, notes }))),
  draft: z.optional(z.object({ ...noteFields, index: z.nullable(countSchema) })),
};

export const datedMarksSchema: z.ZodMiniType<DatedMarks> = z.object({ ...markFields, ...optionalMarkFields });
