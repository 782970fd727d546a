import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { sandboxFlags } from '../runtime/sandbox.ts';
import { PROJECT_ROOT } from '../runtime/shell.ts';
import { ON_LOOPBACK } from './guest.ts';

/** A program and its first arguments. */
export type AppCommand = readonly [string, ...string[]];

export interface RunningApp {
  readonly page: Page;
  readonly pid: number;
  /** What it wrote to its error stream as it started. */
  readonly errors: string;
  /** Ends every process of the app at once, with no chance to tidy up. */
  kill(): Promise<void>;
  quit(): Promise<void>;
}

/** The app as `npm run build` left it, on the launcher's runtime. */
export function builtApp(): AppCommand {
  return [process.env.ELECTRON_EXEC_PATH as string, PROJECT_ROOT];
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'minroob-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

function debuggerAddress(child: ChildProcess): Promise<{ address: string; errors: string }> {
  return new Promise((resolve, reject) => {
    let output = '';
    child.stderr?.on('data', (chunk) => {
      output += chunk;
      const address = /ws:\/\/\S+(?=\s)/.exec(output);
      if (address) resolve({ address: address[0], errors: output });
    });
    child.on('error', reject).on('exit', () => reject(new Error(`The app ended as it started:\n${output}`)));
  });
}

interface StartOptions {
  readonly attachAfterMs?: number;
  readonly cwd?: string;
  /** The command sees to the sandbox itself. */
  readonly hasOwnFlags?: boolean;
}

/** Drives the app through its debugging port, which unlike Node's inspector the packaged app still has. */
export async function startApp(
  [program, ...args]: AppCommand,
  dataFolder: string,
  { attachAfterMs = 0, cwd, hasOwnFlags }: StartOptions = {},
): Promise<RunningApp> {
  const flags = [
    `--user-data-dir=${dataFolder}`,
    '--remote-debugging-port=0',
    '--lang=en-US',
    ON_LOOPBACK,
    ...(hasOwnFlags ? [] : sandboxFlags()),
  ];
  const child = spawn(program, [...args, ...flags], {
    cwd,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const pid = child.pid as number;
  const killAll = (): void => {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  };
  process.once('exit', killAll);
  const ended = once(child, 'exit').then(() => void process.off('exit', killAll));
  const [{ address, errors }] = await Promise.all([debuggerAddress(child), sleep(attachAfterMs)]);
  const browser = await chromium.connectOverCDP(address);
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  return {
    page,
    pid,
    errors,
    kill(): Promise<void> {
      killAll();
      return ended;
    },
    async quit(): Promise<void> {
      // The answer never comes: the app is gone first.
      void (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
      await ended;
    },
  };
}
