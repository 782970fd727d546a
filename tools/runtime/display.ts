import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LaunchError } from './shell.ts';
import { ensureSystemPackages, type Program } from './system-packages.ts';

const SCREEN = { width: 1920, height: 1200 };

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function waitForWindowManager(env: NodeJS.ProcessEnv): Promise<void> {
  for (let tries = 0; tries < 200; tries++) {
    if (spawnSync('xdotool', ['get_num_desktops'], { env }).status === 0) return;
    await sleep(50);
  }
  throw new LaunchError('The window manager did not start on the virtual display.');
}

async function prepare(server: ChildProcess): Promise<string> {
  const [number] = await Promise.race([once(server.stdio[3] as Readable, 'data'), once(server, 'exit')]);
  if (server.exitCode !== null) throw new LaunchError('Xvfb, the virtual display, did not start.');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  spawn('openbox', [], { stdio: 'ignore', env }).unref();
  await waitForWindowManager(env);
  // The pointer starts in the middle, where a new window's board would now and then take it for a hover.
  spawnSync('xdotool', ['mousemove', `${SCREEN.width - 1}`, `${SCREEN.height - 1}`], { env });
  return env.DISPLAY;
}

/** Runs `work` on the desktop if there is one, else on `count` virtual displays, each with a window manager. */
export async function withDisplay(
  work: () => Promise<void>,
  extras: readonly Program[] = [],
  count = 1,
): Promise<void> {
  if (hasDisplay()) {
    await ensureSystemPackages([]);
    return work();
  }
  await ensureSystemPackages(['Xvfb', 'openbox', 'xdotool', ...extras]);
  const screen = `${SCREEN.width}x${SCREEN.height}x24`;
  const args = ['-displayfd', '3', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset'];
  const servers: ChildProcess[] = [];
  try {
    const displays: string[] = [];
    while (displays.length < count) {
      const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
      servers.push(server);
      displays.push(await prepare(server));
    }
    process.env.DISPLAY = displays[0];
    // Tests may press real keys on these: nobody is working at them.
    process.env.MINROOB_PRIVATE_DISPLAYS = displays.join(' ');
    await work();
  } finally {
    for (const server of servers) server.kill();
  }
}
