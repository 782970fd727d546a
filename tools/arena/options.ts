import { parseArgs } from 'node:util';
import * as z from 'zod';
import { MAX_N, MIN_N } from '#shared/minroob/geometry/shape.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import { STARTS } from '#shared/minroob/rules/modes.ts';
import { type Entrant, entrantOf } from './entrant.ts';

const USAGE = `Usage: npm run arena -- [PLAYER PLAYER] [--games 400] [--n 5] [--mines 15] [--ms 100] [--seed arena] [--start blank] [--mine-keeps-turn] [--review] [--quick]
A player is LEVEL[:MS][@CHECKOUT or git revision], such as expert:400 or expert@HEAD~1.
Levels: ${LEVELS.join(', ')}. Without any, expert plays hard.`;

const whole = (lowest: number): z.ZodCoercedNumber => z.coerce.number().int().min(lowest);

const optionsSchema = z
  .object({
    players: z.tuple([z.string(), z.string()]).default(['expert', 'hard']),
    games: whole(4).default(400),
    n: whole(MIN_N).max(MAX_N).default(5),
    mines: whole(1).default(15),
    ms: whole(1).default(100),
    seed: z.string().default('arena'),
    start: z.enum(STARTS).default('blank'),
    quick: z.boolean().default(false),
    'mine-keeps-turn': z.boolean().default(false),
    review: z.boolean().default(false),
  })
  .refine(({ n, mines }) => mines < n ** 3, 'More mines than the cube can hold')
  .refine(({ quick, review }) => !(quick && review), 'A review needs the luck that --quick leaves out');

export async function readOptions(): Promise<
  z.infer<typeof optionsSchema> & { entrants: PerPlayer<Entrant> }
> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  try {
    const options = {
      games: text,
      n: text,
      mines: text,
      ms: text,
      seed: text,
      start: text,
      quick: flag,
      'mine-keeps-turn': flag,
      review: flag,
    };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const read = optionsSchema.parse({
      ...values,
      players: positionals.length > 0 ? positionals : undefined,
    });
    const [first, second] = read.players;
    return { ...read, entrants: [await entrantOf(first, read.ms), await entrantOf(second, read.ms)] };
  } catch (error) {
    console.error(
      `${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}\n${USAGE}`,
    );
    return process.exit(2);
  }
}
