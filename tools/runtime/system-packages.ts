import { spawnSync } from 'node:child_process';
import { findOnPath, isOnPath, isRoot, LaunchError, run } from './shell.ts';

/** Debian's package for each library that Electron loads. The rest come along with these. */
const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
};

/** Debian's package for each program that the tests and tools call. */
const PROGRAMS = {
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  tiled: 'tiled',
  chromium: 'chromium',
  'chromium-headless-shell': 'chromium-headless-shell',
  openssl: 'openssl',
  mksquashfs: 'squashfs-tools',
  'desktop-file-validate': 'desktop-file-utils',
  bwrap: 'bubblewrap',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver gstreamer1.0-plugins-base gstreamer1.0-plugins-good',
};
export type Program = keyof typeof PROGRAMS;

/** The headless shell comes first: the whole browser draws toolbars for every page, which slows the tests by half. */
export function findChromium(): string | undefined {
  return process.env.MINROOB_CHROMIUM ?? findOnPath('chromium-headless-shell') ?? findOnPath('chromium');
}

function missingLibraries(): string[] {
  const known = ['ldconfig', '/sbin/ldconfig']
    .map((ldconfig) => spawnSync(ldconfig, ['-p'], { encoding: 'utf8' }).stdout)
    .find(Boolean);
  // Where nothing lists the libraries, Electron itself will name any that it lacks.
  if (!known) return [];
  return Object.entries(LIBRARIES).flatMap(([library, name]) => (known.includes(library) ? [] : [name]));
}

/** Newer Debian and Ubuntu renamed some libraries' packages with a "t64" at the end. */
function localName(name: string): string {
  const renamed = `${name}t64`;
  return spawnSync('apt-cache', ['show', renamed], { encoding: 'utf8' }).stdout ? renamed : name;
}

/** Installs what Linux lacks as root, and otherwise stops with the command that does. */
export async function ensureSystemPackages(programs: readonly Program[]): Promise<void> {
  if (process.platform !== 'linux') return;
  const missingPrograms = programs.filter((program) => !isOnPath(program));
  const missing = [
    ...missingLibraries(),
    ...missingPrograms.flatMap((program) => PROGRAMS[program].split(' ')),
  ];
  if (missing.length === 0) return;
  if (!isOnPath('apt-get')) {
    throw new LaunchError(`Install your system's equivalents of these Debian packages: ${missing.join(' ')}`);
  }
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get install -y ${missing.map(localName).join(' ')}`;
    throw new LaunchError(`Some system packages are missing. This installs them:\n\n  ${command}\n`);
  }
  console.log(`Installing missing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(localName)], {
    env,
  });
}

/** Installs in one go what the tasks would each install for themselves. Where it may not, it leaves that to them. */
export async function installAllSystemPackages(): Promise<void> {
  if (!isRoot || !isOnPath('apt-get')) return;
  const programs = Object.keys(PROGRAMS) as Program[];
  await ensureSystemPackages(programs.filter((program) => program !== 'chromium'));
}
