// Gets an Electron, the system's libraries and a display, then runs one of the project's tasks on them.
import { hasDisplay, withDisplay } from './runtime/display.ts';
import { officialRuntime, useRuntime, versionOf } from './runtime/electron.ts';
import { isRoot, LaunchError, PROJECT_ROOT, run, runPackage, SANDBOX_FLAGS } from './runtime/shell.ts';
import { ensureSystemPackages, type Program } from './runtime/system-packages.ts';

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

/** For a task that drives the freshly built app. */
async function withBuiltApp(
  work: () => Promise<void>,
  extras: readonly Program[] = [],
  displays = 1,
): Promise<void> {
  useRuntime();
  await build();
  await withDisplay(work, extras, displays);
}

async function prepareDesktop(): Promise<string> {
  if (!hasDisplay()) {
    throw new LaunchError('Minroob needs a display to open its window, and this session has none.');
  }
  await ensureSystemPackages([]);
  return useRuntime().executable;
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async start(args): Promise<void> {
    const electron = await prepareDesktop();
    await build();
    // npm moves to the project's folder, but a file on the command line is meant from where it was typed.
    await run(electron, [PROJECT_ROOT, ...SANDBOX_FLAGS, ...args], { cwd: process.env.INIT_CWD });
  },
  async dev(args): Promise<void> {
    await prepareDesktop();
    await electronVite('dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), '--', ...args);
  },
  async e2e(args): Promise<void> {
    await runPackage('vite', 'bin/vite.js', [
      'build',
      '--config',
      'vite.web.config.ts',
      '--logLevel',
      'warn',
    ]);
    await withBuiltApp(
      () => runPackage('@playwright/test', 'cli.js', ['test', ...args]),
      ['tiled', 'chromium'],
      TEST_WORKERS,
    );
  },
  async bench(parts): Promise<void> {
    const { bench } = await import('./bench/index.ts');
    await withBuiltApp(() => bench(parts));
  },
  async package(args): Promise<void> {
    if (!officialRuntime()) {
      throw new LaunchError(
        'Installers carry only the official Electron, and it could not be downloaded. "npm run package:dir" works without it.',
      );
    }
    await build();
    await electronBuilder(...args);
  },
  async 'package-dir'(args): Promise<void> {
    const runtime = useRuntime();
    const own = [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${versionOf(runtime)}`];
    await build();
    await electronBuilder('--dir', ...(runtime.isOfficial ? [] : own), ...args);
  },
  async 'check-package'([arch = process.arch]): Promise<void> {
    const { checkPackagedApp } = await import('./checks/packaged-app.ts');
    await withDisplay(() => checkPackagedApp(arch));
  },
  async 'check-kills'([kills = '100', seed = String(Date.now())]): Promise<void> {
    if (!/^[1-9]\d*$/.test(kills)) throw new LaunchError(`"${kills}" is not a number of kills.`);
    const { checkKills } = await import('./checks/kills.ts');
    await withBuiltApp(() => checkKills(Number(kills), seed));
  },
};

const [task, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(TASKS, task)) throw new LaunchError(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof LaunchError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
