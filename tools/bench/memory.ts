import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { clickCell } from '../drive/board.ts';
import type { RunningApp } from '../drive/running-app.ts';
import { reportRatio } from './report.ts';
import { withEmptyWindow, withGame } from './subjects.ts';

const SETTLE_MS = 5000;
const CLASSIC = dealGame({ ...DEFAULT_SETUP, ...MODES.original }, 'bench');

function megabytes(kilobytes: number): string {
  return `${(kilobytes / 1024).toFixed(0)} MB`;
}

/** The proportional set size of all the app's processes, which counts a shared page once. */
async function memoryOf({ pid, page }: RunningApp): Promise<number> {
  await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
  await sleep(SETTLE_MS);
  const pids = execFileSync('pgrep', ['-g', String(pid)], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const sizes = pids.map(
    (each) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${each}/smaps_rollup`, 'utf8'))?.[1],
  );
  return sizes.reduce((sum, size) => sum + Number(size), 0);
}

/** Clicks through whole games, a frame for each move, and takes each rematch. */
function playGames(page: Page, games: number): Promise<void> {
  return page.evaluate(async (count) => {
    const find = (selector: string): HTMLElement | null => document.querySelector(selector);
    const click = async (element: HTMLElement | null | undefined): Promise<void> => {
      (element as HTMLElement).click();
      await new Promise(requestAnimationFrame);
    };
    for (let played = 0; played < count; played++) {
      while (!find('.state[class*="win-"]'))
        await click(find('.board.main .unknown') ?? find('.layer:has(.unknown) .layerMask'));
      // The ending plays first.
      while (!find('.result-steps')) await new Promise(requestAnimationFrame);
      await click(find('.result-steps .primary'));
    }
  }, games);
}

export async function benchMemory(): Promise<void> {
  if (process.platform !== 'linux') return console.log('Memory is measured only on Linux.');
  const empty = await withEmptyWindow(memoryOf);
  await withGame(CLASSIC, async (app) => {
    reportRatio('Memory at 5³', await memoryOf(app), empty, megabytes, 1.2);
    for (const mine of CLASSIC.start.mines.slice(0, 5)) await clickCell(app.page, mine);
    reportRatio('  after five moves, with sound', await memoryOf(app), empty, megabytes, 1.3);
  });
}

export async function benchLongSession(): Promise<void> {
  if (process.platform !== 'linux') return;
  await withGame(CLASSIC, async (app) => {
    await playGames(app.page, 10);
    const early = await memoryOf(app);
    await playGames(app.page, 190);
    reportRatio('Memory after 200 games, against 10', await memoryOf(app), early, megabytes, 1.1);
  });
}
