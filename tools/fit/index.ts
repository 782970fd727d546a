// Fits the chance of winning to self-play, and checks the fit on other games.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { MOMENTS, type Weights, winningChance } from '#shared/minroob/computer/win-model.ts';
import { seededRandom } from '#shared/random.ts';
import { range } from '#shared/values.ts';
import { calibrationTable, type Forecast, tenthsOf, widestGap } from './calibration.ts';
import { examplesOf, resultOf } from './examples.ts';
import { fitLogistic } from './regression.ts';
import { scored, selfPlay, type Turn } from './self-play.ts';

const USAGE = 'Usage: npm run fit -- [--scale 1] [--seed fit] [--write]';
const TARGET = new URL('#shared/minroob/computer/win-model-weights.ts', import.meta.url);

/** The games to fit to, and as many again to check on. */
const CUBES = [
  { n: 4, mines: 9, games: 1500 },
  { n: 5, mines: 15, games: 2000 },
  { n: 5, mines: 33, games: 300 },
  { n: 7, mines: 35, games: 300 },
  { n: 9, mines: 61, games: 60 },
];

function readOptions(): { scale: number; seed: string; write: boolean } {
  try {
    const options = {
      scale: { type: 'string' },
      seed: { type: 'string' },
      write: { type: 'boolean' },
    } as const;
    const { scale = '1', seed = 'fit', write = false } = parseArgs({ options }).values;
    if (!(Number(scale) > 0 && Number(scale) < Infinity))
      throw new Error('The scale must be a number above 0.');
    return { scale: Number(scale), seed, write };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

const { scale, seed, write } = readOptions();

/** For each cube, its games. */
function gamesFor(purpose: string): Turn[][][] {
  return CUBES.map(({ n, mines, games }) =>
    range(Math.ceil(games * scale)).map((game) =>
      selfPlay(n, mines, `${seed}-${purpose}-${n}-${mines}-${game}`),
    ),
  );
}

function forecastsOf(games: readonly Turn[][], mineKeepsTurn: boolean, weights: Weights): Forecast[] {
  return games.flatMap((game) =>
    scored(game, mineKeepsTurn).map((turn) => {
      const chance = winningChance(turn, turn.certain, mineKeepsTurn, weights);
      return { chance: turn.side === 1 ? chance : 1 - chance, result: resultOf(turn.side * turn.lastLead) };
    }),
  );
}

const [fitted, heldOut] = [gamesFor('fitted').flat(), gamesFor('held-out')];

function fitAndCheck(mineKeepsTurn: boolean): Weights {
  const random = seededRandom(seed);
  const weightsAt = (moment: (typeof MOMENTS)[number]): number[] =>
    fitLogistic(fitted.flatMap((game) => examplesOf(scored(game, mineKeepsTurn), moment, random))).map(
      (weight) => Number(weight.toFixed(3)),
    );
  const weights = Object.fromEntries(
    MOMENTS.map((moment) => [moment, weightsAt(moment)]),
  ) as unknown as Weights;
  const forecasts = heldOut.map((games) => forecastsOf(games, mineKeepsTurn, weights));
  const rule = mineKeepsTurn ? 'A mine keeps the turn' : 'Turns alternate';
  console.log(`${rule}: fitted to ${fitted.length} games, checked on ${heldOut.flat().length} others`);
  console.log(calibrationTable(forecasts.flat()));
  for (const [cube, { n, mines }] of CUBES.entries())
    console.log(
      `  ${n}³/${mines} alone, ${heldOut[cube].length} games: ${widestGap(tenthsOf(forecasts[cube]))}`,
    );
  return weights;
}

function sourceOf(weights: Weights): string {
  return `{\n${MOMENTS.map((moment) => `    ${moment}: [${weights[moment].join(', ')}],\n`).join('')}  }`;
}

const [standard, kept] = [false, true].map((mineKeepsTurn) => sourceOf(fitAndCheck(mineKeepsTurn)));
const source = `export const WEIGHTS = {\n  standard: ${standard},\n  mineKeepsTurn: ${kept},\n};\n`;
if (write) writeFileSync(TARGET, `// Written by \`npm run fit -- --write\`.\n${source}`);
else console.log(source);
