import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LaunchError, packageFolder } from './shell.ts';
import { STAND_IN_VERSION, standInFolder } from './stand-in.ts';

export interface Runtime {
  readonly isOfficial: boolean;
  readonly folder: string;
  readonly executable: string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

function runtimeIn(folder: string, isOfficial: boolean): Runtime {
  return { isOfficial, folder, executable: join(folder, EXECUTABLES[process.platform] ?? 'electron') };
}

/** The official Electron, downloaded on first use; null if it cannot be. */
export function officialRuntime(): Runtime | null {
  const folder = packageFolder('electron');
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: '' };
  const runtime = runtimeIn(join(folder, 'dist'), true);
  if (!existsSync(runtime.executable)) console.log('Fetching Electron…');
  const install = spawnSync(process.execPath, [join(folder, 'install.js')], {
    env,
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  return install.status === 0 ? runtime : null;
}

function findRuntime(): Runtime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(resolve(override), false);
    if (existsSync(runtime.executable)) return runtime;
    throw new LaunchError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${runtime.executable} does not exist.`);
  }
  const official = officialRuntime();
  if (official) return official;
  console.log('The official Electron could not be downloaded.');
  const standIn = standInFolder();
  if (!standIn) {
    throw new LaunchError(
      'Connect to the internet, set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron, or (on x64 Linux) install micromamba.',
    );
  }
  console.log(`Using the stand-in runtime, Electron ${STAND_IN_VERSION} from conda-forge.`);
  return runtimeIn(standIn, false);
}

/** Finds an Electron, and tells every tool started from here where it is. */
export function useRuntime(): Runtime {
  const runtime = findRuntime();
  process.env.ELECTRON_EXEC_PATH = runtime.executable;
  // Editors built on Electron leave this set in their terminals, and it turns the app into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return runtime;
}

export function versionOf(runtime: Runtime): string {
  const file = join(runtime.folder, 'version');
  return existsSync(file) ? readFileSync(file, 'utf8').trim().replace(/^v/, '') : STAND_IN_VERSION;
}
