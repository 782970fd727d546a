import { hasDisplay } from './display.ts';
import { useRuntime } from './electron.ts';
import { sandboxFlags } from './sandbox.ts';
import { LaunchError, PROJECT_ROOT, run } from './shell.ts';
import { ensureSystemPackages } from './system-packages.ts';

/** Returns the Electron to run. */
export async function prepareDesktop(): Promise<string> {
  if (!hasDisplay())
    throw new LaunchError('Minroob needs a display to open its window, and this session has none.');
  await ensureSystemPackages([]);
  return (await useRuntime()).executable;
}

/** Runs the built app until it ends. A file among the arguments is meant from `cwd`. */
export function playOn(electron: string, args: readonly string[], cwd = process.cwd()): Promise<void> {
  return run(electron, [PROJECT_ROOT, ...sandboxFlags(), ...args], { cwd });
}
