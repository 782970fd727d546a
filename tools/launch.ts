// Gets an Electron, the system's libraries and a display, then runs one of the project's tasks on them.
import { withDisplay } from './runtime/display.ts';
import { officialRuntime, useRuntime, versionOf } from './runtime/electron.ts';
import { playOn, prepareDesktop } from './runtime/play.ts';
import { sandboxFlags } from './runtime/sandbox.ts';
import { LaunchError, orExplain, runPackage } from './runtime/shell.ts';
import {
  ensureSystemPackages,
  findChromium,
  installAllSystemPackages,
  type Program,
} from './runtime/system-packages.ts';

const TEST_WORKERS = 2;

function electronVite(...args: string[]): Promise<void> {
  return runPackage('electron-vite', 'bin/electron-vite.js', args);
}

function build(): Promise<void> {
  return electronVite('build', '--logLevel', 'warn');
}

function electronBuilder(...args: string[]): Promise<void> {
  return runPackage('electron-builder', 'cli.js', ['--publish', 'never', ...args]);
}

/** On the stand-in if need be, and so never for a file that players get. */
async function packageOnAnyRuntime(...args: string[]): Promise<void> {
  const runtime = await useRuntime();
  const own = [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${versionOf(runtime)}`];
  await build();
  await electronBuilder(...(runtime.isOfficial ? [] : own), ...args);
}

/** For a task that drives the freshly built app. */
async function withBuiltApp(
  work: () => Promise<void>,
  extras: readonly Program[] = [],
  displays = 1,
): Promise<void> {
  await useRuntime();
  await build();
  await withDisplay(work, extras, displays);
}

function buildSite(): Promise<void> {
  return runPackage('vite', 'bin/vite.js', ['build', '--config', 'vite.web.config.ts', '--logLevel', 'warn']);
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async start(args): Promise<void> {
    const electron = await prepareDesktop();
    await build();
    // npm moves to the project's folder, but a file on the command line is meant from where it was typed.
    await playOn(electron, args, process.env.INIT_CWD);
  },
  async dev(args): Promise<void> {
    await prepareDesktop();
    await electronVite(
      'dev',
      '--watch',
      ...(sandboxFlags().length > 0 ? ['--noSandbox'] : []),
      '--',
      ...args,
    );
  },
  async provide(): Promise<void> {
    await Promise.all([installAllSystemPackages(), useRuntime()]);
  },
  async e2e(args): Promise<void> {
    await buildSite();
    await withBuiltApp(
      () => runPackage('@playwright/test', 'cli.js', ['test', ...args]),
      findChromium() ? ['tiled', 'openssl'] : ['tiled', 'openssl', 'chromium'],
      TEST_WORKERS,
    );
  },
  async bench(parts): Promise<void> {
    const { bench } = await import('./bench/index.ts');
    await withBuiltApp(() => bench(parts));
  },
  async package(args): Promise<void> {
    const official = await officialRuntime();
    if (typeof official === 'string')
      throw new LaunchError(
        `${official}\nInstallers carry no other. "npm run package:dir" works without it.`,
      );
    await build();
    await electronBuilder(...args);
  },
  'package-dir': (args) => packageOnAnyRuntime('--dir', ...args),
  async 'check-appimage'(): Promise<void> {
    if (process.platform !== 'linux' || process.arch !== 'x64')
      throw new LaunchError('An AppImage is built on x64 Linux.');
    const { checkAppImage } = await import('./checks/appimage.ts');
    await ensureSystemPackages(['mksquashfs', 'desktop-file-validate']);
    await withDisplay(() => checkAppImage(packageOnAnyRuntime));
  },
  async 'check-installers'(): Promise<void> {
    const { checkInstallers } = await import('./checks/installers.ts');
    await withDisplay(checkInstallers);
  },
  async 'check-package'([arch = process.arch]): Promise<void> {
    const { checkPackagedApp } = await import('./checks/packaged-app.ts');
    await withDisplay(() => checkPackagedApp(arch));
  },
  async 'check-install'(): Promise<void> {
    const { checkInstall } = await import('./checks/install.ts');
    await useRuntime();
    await withDisplay(checkInstall, ['bwrap']);
  },
  async 'check-browsers'(args): Promise<void> {
    const { checkBrowsers } = await import('./checks/browsers.ts');
    await buildSite();
    await withBuiltApp(() => checkBrowsers(args));
  },
  async 'check-kills'([kills = '100', seed = String(Date.now())]): Promise<void> {
    if (!/^[1-9]\d*$/.test(kills)) throw new LaunchError(`"${kills}" is not a number of kills.`);
    const { checkKills } = await import('./checks/kills.ts');
    await withBuiltApp(() => checkKills(Number(kills), seed));
  },
};

const [task, ...args] = process.argv.slice(2);
await orExplain(async () => {
  if (!Object.hasOwn(TASKS, task)) throw new LaunchError(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  await TASKS[task](args);
});
