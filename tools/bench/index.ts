import { cpus } from 'node:os';
import { LaunchError } from '../runtime/shell.ts';
import { benchBlocks } from './blocks.ts';
import { benchCoach } from './coach.ts';
import { benchDeal } from './deal.ts';
import { benchFigures } from './figures.ts';
import { benchFiles } from './files.ts';
import { benchGuest } from './guest.ts';
import { benchLaunch } from './launch-time.ts';
import { benchLongSession, benchMemory } from './memory.ts';
import { benchOdds } from './odds.ts';
import { benchProofs } from './proofs.ts';
import { benchPuzzles } from './puzzles.ts';
import { report } from './report.ts';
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
  files: benchFiles,
  data: benchStoredData,
  odds: benchOdds,
  proofs: benchProofs,
  coach: benchCoach,
  deal: benchDeal,
  puzzles: benchPuzzles,
  figures: benchFigures,
  strips: benchStrips,
  guest: benchGuest,
  blocks: benchBlocks,
  session: benchLongSession,
};

/** Runs the named parts, or all of them. */
export async function bench(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new LaunchError(`"${unknown}" is not one of: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}\n`);
  report({ measure: 'Measure', result: 'Minroob', baseline: 'Baseline' });
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) await PARTS[name]();
}
