import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LaunchError } from './shell.ts';
import { ensureSystemPackages, type Program } from './system-packages.ts';

const SCREEN = { width: 1920, height: 1200 };

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function waitForWindowManager(): Promise<void> {
  for (let tries = 0; tries < 200; tries++) {
    if (spawnSync('xdotool', ['get_num_desktops']).status === 0) return;
    await sleep(50);
  }
  throw new LaunchError('The window manager did not start on the virtual display.');
}

/** Runs `work` on the desktop if there is one, else on a virtual display with a window manager. */
export async function withDisplay(work: () => Promise<void>, extras: readonly Program[] = []): Promise<void> {
  if (hasDisplay()) {
    await ensureSystemPackages([]);
    return work();
  }
  await ensureSystemPackages(['Xvfb', 'openbox', 'xdotool', ...extras]);
  const screen = `${SCREEN.width}x${SCREEN.height}x24`;
  const args = ['-displayfd', '3', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const [number] = await Promise.race([once(server.stdio[3] as Readable, 'data'), once(server, 'exit')]);
    if (server.exitCode !== null) throw new LaunchError('Xvfb, the virtual display, did not start.');
    process.env.DISPLAY = `:${String(number).trim()}`;
    // Tests may press real keys on this display: nobody is working at it.
    process.env.MINROOB_PRIVATE_DISPLAY = '1';
    spawn('openbox', [], { stdio: 'ignore' }).unref();
    await waitForWindowManager();
    // The pointer starts in the middle, where a new window's board would now and then take it for a hover.
    spawnSync('xdotool', ['mousemove', `${SCREEN.width - 1}`, `${SCREEN.height - 1}`]);
    await work();
  } finally {
    server.kill();
  }
}
