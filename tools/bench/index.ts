import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { LaunchError } from '../runtime/shell.ts';
import { benchBlocks } from './blocks.ts';
import { benchCarving } from './carving.ts';
import { benchCoach } from './coach.ts';
import { benchDeal } from './deal.ts';
import { benchFigures } from './figures.ts';
import { benchFiles } from './files.ts';
import { benchGuest } from './guest.ts';
import { benchLaunch } from './launch-time.ts';
import { benchLongSession, benchMemory } from './memory.ts';
import { benchOdds } from './odds.ts';
import { benchPractice } from './practice.ts';
import { benchProofs } from './proofs.ts';
import { benchPuzzles } from './puzzles.ts';
import { type Figure, medianFigure, report, reports } from './report.ts';
import { benchFlood, benchIdle, benchResponses, benchTurning } from './responses.ts';
import { benchStoredData } from './stored-data.ts';
import { benchStrips } from './strips.ts';

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  launch: benchLaunch,
  memory: benchMemory,
  responses: benchResponses,
  turning: benchTurning,
  flood: benchFlood,
  idle: benchIdle,
  carving: benchCarving,
  files: benchFiles,
  data: benchStoredData,
  odds: benchOdds,
  proofs: benchProofs,
  coach: benchCoach,
  deal: benchDeal,
  puzzles: () => benchPuzzles(false),
  mixed: () => benchPuzzles(true),
  figures: benchFigures,
  practice: benchPractice,
  strips: benchStrips,
  guest: benchGuest,
  blocks: benchBlocks,
  session: benchLongSession,
};

async function figuresOf(part: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const stop = reports.on((figure) => figures.push(figure));
  await PARTS[part]();
  stop();
  return figures;
}

/** Runs the named parts, or all of them. With `--runs` each is repeated, and its medians follow. */
export async function bench(args: readonly string[]): Promise<void> {
  const { values, positionals: names } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: { runs: { type: 'string', default: '1' } },
  });
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new LaunchError(`"${unknown}" is not one of: ${Object.keys(PARTS).join(', ')}.`);
  if (!/^\d*[13579]$/.test(values.runs))
    throw new LaunchError(`A median needs an odd number of runs, not "${values.runs}".`);
  console.log(`${cpus().length} × ${cpus()[0].model}\n`);
  report({ measure: 'Measure', result: 'Minroob', baseline: 'Baseline' });
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    const runs: Figure[][] = [];
    while (runs.length < Number(values.runs)) runs.push(await figuresOf(name));
    if (runs.length === 1) continue;
    console.log(`\nMedians of ${runs.length} runs of ${name}:`);
    for (const row of runs[0].keys()) report(medianFigure(runs.map((figures) => figures[row])));
    console.log();
  }
}
