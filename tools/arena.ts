// Plays two levels against each other over seeded layouts, each twice with the seats swapped.
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { duel } from '#shared/minroob/computer/duel.ts';
import { cellCount, MAX_N, MIN_N } from '#shared/minroob/cube.ts';
import { sceneOf, startGame } from '#shared/minroob/game.ts';
import { LEVELS } from '#shared/minroob/levels.ts';
import { dealPosition } from '#shared/minroob/position.ts';
import { DRAW, PLAYERS, STANDARD_RULES } from '#shared/minroob/types.ts';
import { seededRandom } from '#shared/random.ts';
import { range } from '#shared/values.ts';

const USAGE = `Usage: npm run arena -- [LEVEL LEVEL] [--games 400] [--n 5] [--mines 15] [--ms 100] [--seed arena] [--mine-keeps-turn]
Levels: ${LEVELS.join(', ')}. Without any, expert plays hard.`;

const whole = (lowest: number): z.ZodCoercedNumber => z.coerce.number().int().min(lowest);

const optionsSchema = z
  .object({
    levels: z.tuple([z.enum(LEVELS), z.enum(LEVELS)]).default(['expert', 'hard']),
    games: whole(4).default(400),
    n: whole(MIN_N).max(MAX_N).default(5),
    mines: whole(1).default(15),
    ms: whole(1).default(100),
    seed: z.string().default('arena'),
    'mine-keeps-turn': z.boolean().default(false),
  })
  .refine(({ n, mines }) => mines < cellCount(n), 'More mines than the cube can hold');

function readOptions(): z.infer<typeof optionsSchema> {
  const text = { type: 'string' } as const;
  try {
    const options = {
      games: text,
      n: text,
      mines: text,
      ms: text,
      seed: text,
      'mine-keeps-turn': { type: 'boolean' },
    } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return optionsSchema.parse({ ...values, levels: positionals.length > 0 ? positionals : undefined });
  } catch (error) {
    console.error(
      `${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}\n${USAGE}`,
    );
    return process.exit(2);
  }
}

const { levels, games, n, mines, ms, seed, 'mine-keeps-turn': mineKeepsTurn } = readOptions();
const tally = { won: 0, drawn: 0, lost: 0 };
let slowest = 0;

/** The first level's share of the points over the two games on one layout. */
function playLayout(layout: number): number {
  const start = startGame(dealPosition(n, mines, `${seed}-${layout}`, 1), {
    ...STANDARD_RULES,
    mineKeepsTurn,
  });
  let points = 0;
  for (const seat of PLAYERS) {
    const effort = {
      clock: () => performance.now(),
      budgetMs: ms,
      random: seededRandom(`moves-${seed}-${layout}-${seat}`),
    };
    const played = duel(start, seat === 1 ? levels : [levels[1], levels[0]], effort, (took) => {
      slowest = Math.max(slowest, took);
    });
    const { outcome } = sceneOf(played);
    const result = outcome === DRAW ? 'drawn' : outcome === seat ? 'won' : 'lost';
    tally[result]++;
    points += { won: 1, drawn: 0.5, lost: 0 }[result];
  }
  if (process.stderr.isTTY) process.stderr.write(`${2 * (layout + 1)} of ${games}\r`);
  return points / 2;
}

// The two games on a layout are not independent, so the interval is worked out over layouts.
const shares = range(Math.ceil(games / 2)).map(playLayout);
const mean = shares.reduce((a, b) => a + b) / shares.length;
const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1);
const margin = 1.96 * Math.sqrt(variance / shares.length);
const percent = (share: number): string => `${(100 * Math.min(Math.max(share, 0), 1)).toFixed(1)}%`;

console.log(`${levels[0]} against ${levels[1]} on ${n}³/${mines}, ${ms} ms a move, seed "${seed}"`);
console.log(
  `${2 * shares.length} games: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost; slowest move ${slowest.toFixed(0)} ms`,
);
console.log(`Score ${percent(mean)} (95% interval ${percent(mean - margin)} to ${percent(mean + margin)})`);
