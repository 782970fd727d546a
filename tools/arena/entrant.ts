// A player of the arena: a level, as this checkout or another plays it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chooseMove } from '#shared/minroob/computer/choose-move.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import type { PublicPosition } from '#shared/minroob/position/types.ts';
import type { Random } from '#shared/random.ts';
import type { Result } from '#shared/result.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CHOOSER = 'shared/minroob/computer/choose-move.ts';

export interface Entrant {
  readonly name: string;
  move(position: PublicPosition, random: Random): Result<number>;
}

/** The arena's clock. It stands still while other programs have the processor, so they cut no search short. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Unpacks a revision for as long as the arena runs. It borrows this checkout's packages. */
function unpacked(revision: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'minroob-arena-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const archive = ['archive', '-o', join(folder, 'tree.tar'), '--end-of-options', revision];
  try {
    execFileSync('git', [...archive, 'shared', 'package.json'], { cwd: ROOT, stdio: 'ignore' });
  } catch {
    throw new Error(`"${revision}" is neither a checkout of Minroob nor a git revision.`);
  }
  execFileSync('tar', ['-xf', 'tree.tar'], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

async function chooserOf(source: string): Promise<typeof chooseMove> {
  const folder = existsSync(resolve(source, CHOOSER)) ? source : unpacked(source);
  return (await import(pathToFileURL(resolve(folder, CHOOSER)).href)).chooseMove;
}

/** Reads `LEVEL[:MS][@PATH or revision]`. */
export async function entrantOf(name: string, usualMs: number): Promise<Entrant> {
  const [, word, ms, source] = /^(\w+)(?::([1-9]\d*))?(?:@(.+))?$/.exec(name) ?? [];
  const level = LEVELS.find((each) => each === word);
  if (!level) throw new Error(`"${name}" is not a player.`);
  const choose = source ? await chooserOf(source) : chooseMove;
  const budgetMs = ms ? Number(ms) : usualMs;
  return {
    name,
    // Revisions from before shapes know a cube by its `n`.
    move: (position, random) =>
      choose({ ...position, n: position.shape.layers } as PublicPosition, level, {
        clock: processorMs,
        budgetMs,
        random,
      }),
  };
}
