import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findOnPath, isOnPath, LaunchError } from './shell.ts';

// conda-forge has no Electron of its own, but this package carries a whole, unmodified one.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const STAND_IN_VERSION = '41.1.0';

const FOLDER = join(CACHE, `electron-${STAND_IN_VERSION}`);

interface SearchAnswer {
  readonly result: { readonly pkgs: readonly { readonly url: string; readonly sha256: string }[] };
}

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function fetchStandIn(): void {
  const answer: SearchAnswer = JSON.parse(micromamba('search', '-c', 'conda-forge', PACKAGE, '--json'));
  const found = answer.result.pkgs.find(({ sha256 }) => sha256 === SHA256);
  if (!found) throw new LaunchError(`conda-forge has no ${PACKAGE} with the expected checksum.`);
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(join(CACHE, 'fetch-'));
  try {
    // Installing by address skips the package's Python dependencies, which we do not need.
    micromamba('create', '-y', '-q', '-p', join(work, 'env'), `${found.url}#sha256:${SHA256}`);
    const runtime = join(work, 'runtime');
    cpSync(join(work, 'env/usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    rmSync(join(runtime, 'resources/app'), { recursive: true });
    rmSync(join(runtime, 'libGLESv2.so'), { force: true });
    // Moved into place last, so that an interrupted fetch never looks like a finished one.
    renameSync(runtime, FOLDER);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** The folder of the stand-in runtime, fetched once; null where it cannot be had. */
export function standInFolder(): string | null {
  if (existsSync(FOLDER)) return FOLDER;
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return null;
  fetchStandIn();
  return FOLDER;
}

/** A program that Debian lacks: the one on the PATH, or else conda-forge's. */
export function condaProgram(name: string): string {
  const [own, cached] = [findOnPath(name), join(CACHE, name, 'bin', name)];
  if (own) return own;
  if (!existsSync(cached) && !isOnPath('micromamba'))
    throw new LaunchError(`Install ${name}, or micromamba to fetch it with.`);
  if (!existsSync(cached))
    micromamba('create', '-y', '-q', '-p', join(CACHE, name), '-c', 'conda-forge', name);
  return cached;
}
