import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';

export const PROJECT_ROOT = resolve(import.meta.dirname, '../..');

export const isRoot = process.getuid?.() === 0;

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'minroob');

/** A failure that the person at the terminal can act on. It is printed without a stack. */
export class LaunchError extends Error {}

export async function orExplain(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function mayUse(path: string, how: number): boolean {
  try {
    accessSync(path, how);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(program: string): string | undefined {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  return paths.find((path) => mayUse(path, constants.X_OK));
}

export function isOnPath(program: string): boolean {
  return findOnPath(program) !== undefined;
}

/** Runs a program in the open and throws if it fails. */
export async function run(program: string, args: readonly string[], options?: SpawnOptions): Promise<void> {
  const child = spawn(program, args, { stdio: 'inherit', cwd: PROJECT_ROOT, ...options });
  const stop = (): void => void child.kill();
  process.once('SIGTERM', stop);
  const [code, signal] = await once(child, 'exit').finally(() => process.off('SIGTERM', stop));
  if (code !== 0) throw new LaunchError(`${[program, ...args].join(' ')} ended with ${code ?? signal}.`);
}

export function packageFolder(name: string): string {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  } catch {
    throw new LaunchError(
      `The package "${name}" is not installed beside Minroob. Install again, with npm 7 or newer.`,
    );
  }
}

/** Runs a package's script with this Node, which needs no shell on any system. */
export function runPackage(name: string, script: string, args: readonly string[]): Promise<void> {
  return run(process.execPath, [join(packageFolder(name), script), ...args]);
}
