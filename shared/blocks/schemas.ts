import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { isRecord } from '../values.ts';
import { ACTIONS, type Bindings, DEFAULT_BINDINGS } from './controls.ts';
import { KINDS } from './pieces.ts';
import { SPINS } from './rotation.ts';
import { type BlocksState, CLEAR_KINDS, ENDINGS, MODES } from './state.ts';
import { HANDLING_LIMITS, type Handling, HIGHEST_START_LEVEL, LOCK_RESETS } from './timing.ts';
import { fits, isCell, ROWS, WIDTH } from './well.ts';

const within = (lowest: number, highest: number): z.ZodMiniType<number> =>
  z.int().check(z.gte(lowest), z.lte(highest));
const kind = z.enum(KINDS);

export const startLevelSchema = within(1, HIGHEST_START_LEVEL);

export const handlingSchema: z.ZodMiniType<Handling> = z.object({
  delayMs: within(...HANDLING_LIMITS.delayMs),
  repeatMs: within(...HANDLING_LIMITS.repeatMs),
  softDropMs: within(...HANDLING_LIMITS.softDropMs),
});

const keys = z.array(z.string().check(z.maxLength(40)));

/** The first release had no Restart. It gets its usual key, if that is free. */
export const bindingsSchema: z.ZodMiniType<Bindings> = z.pipe(
  z.transform((stored: unknown) => {
    if (!isRecord(stored) || 'restart' in stored) return stored;
    const taken = Object.values(stored).flat();
    return { ...stored, restart: DEFAULT_BINDINGS.restart.filter((code) => !taken.includes(code)) };
  }),
  z.record(z.enum(ACTIONS), keys),
);

export const blocksStateSchema: z.ZodMiniType<BlocksState> = z
  .object({
    mode: z.enum(MODES),
    seed: z.string(),
    startLevel: startLevelSchema,
    time: countSchema,
    ending: z.nullable(z.enum(ENDINGS)),
    well: z.array(z.array(z.int().check(z.refine(isCell))).check(z.length(WIDTH))).check(z.length(ROWS)),
    piece: z.object({ kind, facing: z.literal([0, 1, 2, 3]), x: z.int(), y: z.int() }),
    queue: z.array(kind),
    bags: countSchema,
    held: z.nullable(kind),
    canHold: z.boolean(),
    fellAt: countSchema,
    lockAt: z.nullable(countSchema),
    resetsLeft: within(0, LOCK_RESETS),
    lowestRow: countSchema,
    spin: z.enum(SPINS),
    score: countSchema,
    lines: countSchema,
    streak: countSchema,
    wasDifficult: z.boolean(),
    lateUntil: z.optional(countSchema),
    tally: z.optional(z.record(z.enum(['pieces', ...CLEAR_KINDS]), countSchema)),
    shifts: z.array(z.object({ dx: z.literal([-1, 1]), repeatsAt: countSchema })),
    isSoftDropping: z.boolean(),
  })
  .check(z.refine(({ well, piece, time, fellAt }) => fits(well, piece) && fellAt <= time));
