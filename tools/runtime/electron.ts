import { spawnSync } from 'node:child_process';
import { constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { downloadElectron, progressPrinter } from './download.ts';
import { CACHE, LaunchError, mayUse, packageFolder } from './shell.ts';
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
const IDLE_MS = 60_000;

const NETWORK_ADVICE = `The first start needs the internet. Check the connection, and start again.
Behind a proxy, set HTTPS_PROXY, and NODE_EXTRA_CA_CERTS if it has its own certificate. ELECTRON_MIRROR names another source.`;

function runtimeIn(folder: string, isOfficial: boolean): Runtime {
  return { isOfficial, folder, executable: join(folder, EXECUTABLES[process.platform] ?? 'electron') };
}

/** Electron unpacks into its own package. One that root installed is copied to where this user can write. */
function writablePackage(folder: string): string {
  if (mayUse(folder, constants.W_OK) || existsSync(join(folder, 'dist'))) return folder;
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const copy = join(CACHE, `electron-package-${version}`);
  mkdirSync(copy, { recursive: true });
  for (const name of ['package.json', 'checksums.json', 'install.js'])
    writeFileSync(join(copy, name), readFileSync(join(folder, name)));
  return copy;
}

/** The official Electron, downloaded on first use, or else the error that kept it away. */
export async function officialRuntime(): Promise<Runtime | string> {
  const installed = packageFolder('electron');
  const folder = writablePackage(installed);
  const modules = [join(installed, 'node_modules'), dirname(installed)].join(delimiter);
  const env = {
    ...process.env,
    ELECTRON_OVERRIDE_DIST_PATH: '',
    NODE_PATH: modules,
  };
  const runtime = runtimeIn(join(folder, 'dist'), true);
  if (!existsSync(runtime.executable)) {
    console.log('Fetching Electron…');
    try {
      await downloadElectron(folder, { idleMs: IDLE_MS, onProgress: progressPrinter() });
    } catch (error) {
      return `Electron could not be downloaded: ${(error as Error).message}.\n${NETWORK_ADVICE}`;
    }
  }
  const { status, stderr, error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    env,
    encoding: 'utf8',
  });
  if (status === 0) return runtime;
  const cause = error?.message ?? /^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim();
  return `The official Electron could not be installed, on Node ${process.versions.node}: ${cause}`;
}

async function findRuntime(): Promise<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(resolve(override), false);
    if (existsSync(runtime.executable)) return runtime;
    throw new LaunchError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${runtime.executable} does not exist.`);
  }
  const official = await officialRuntime();
  if (typeof official !== 'string') return official;
  console.error(official);
  const standIn = standInFolder();
  if (!standIn) {
    throw new LaunchError(
      'You can also set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron, or (on x64 Linux) install micromamba.',
    );
  }
  console.log(`Using the stand-in runtime, Electron ${STAND_IN_VERSION} from conda-forge.`);
  return runtimeIn(standIn, false);
}

/** Finds an Electron, and tells every tool started from here where it is. */
export async function useRuntime(): Promise<Runtime> {
  const runtime = await findRuntime();
  process.env.ELECTRON_EXEC_PATH = runtime.executable;
  // Editors built on Electron leave this set in their terminals, and it turns the app into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return runtime;
}

export function versionOf(runtime: Runtime): string {
  const file = join(runtime.folder, 'version');
  return existsSync(file) ? readFileSync(file, 'utf8').trim().replace(/^v/, '') : STAND_IN_VERSION;
}
