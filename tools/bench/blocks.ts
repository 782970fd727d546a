import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { startBlocks } from '#shared/blocks/game.ts';
import { gameWith } from '#shared/testing/games.ts';
import { wellOf } from '#shared/testing/wells.ts';
import { range } from '#shared/values.ts';
import { countWakings, IDLE_SECONDS, trace } from './probes.ts';
import { ms, percentile, report } from './report.ts';
import { withEmptyWindow, withGame } from './subjects.ts';

const ROUNDS = 6;
const PRESSES_PER_ROUND = 24;

/** Sixteen rows that never clear. Zen holds level 13, and a round is over before the rest fills. */
const FULL_GAME = {
  ...startBlocks('zen', 13, 'bench'),
  well: wellOf(range(16).map((row) => '#########.'.slice(row % 9) + '#'.repeat(row % 9))),
};

/** Whether the well looks different by the next frame after the key. */
async function isDrawnAtOnce(page: Page, key: string): Promise<boolean> {
  const watch = await page.evaluateHandle(() => ({
    isDrawn: new Promise<boolean>((resolve) => {
      const well = document.querySelector('.well') as HTMLCanvasElement;
      const onKey = (): void => {
        const before = well.toDataURL();
        requestAnimationFrame(() => resolve(well.toDataURL() !== before));
      };
      addEventListener('keydown', onKey, { capture: true, once: true });
    }),
  }));
  await page.keyboard.press(key);
  return watch.evaluate(({ isDrawn }) => isDrawn);
}

/** For each frame, the time of all script since the frame before: its own, the keys' and the timers'. */
async function scriptPerFrame(page: Page): Promise<number[]> {
  const events = await trace(page, async () => {
    for (const press of range(PRESSES_PER_ROUND)) {
      await page.keyboard.press(
        ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'KeyZ', 'ArrowLeft'][press % 6],
      );
      await sleep(160);
    }
  });
  const frames = [0];
  let countedUntil = 0;
  for (const { name, ts, dur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (
      !['FireAnimationFrame', 'TimerFire', 'EventDispatch', 'FunctionCall', 'RunMicrotasks'].includes(name) ||
      ts < countedUntil
    )
      continue;
    countedUntil = ts + dur;
    frames[frames.length - 1] += dur / 1000;
    if (name === 'FireAnimationFrame') frames.push(0);
  }
  return frames;
}

function withFullWell<T>(work: (page: Page) => Promise<T>): Promise<T> {
  return withGame(
    gameWith(5, [0]),
    async ({ page }) => {
      await page.getByRole('button', { name: 'Blocks' }).click();
      await page.getByRole('button', { name: 'Resume' }).click();
      await page.locator('[data-phase="playing"]').waitFor();
      await sleep(400);
      return work(page);
    },
    { blocks: { game: FULL_GAME } },
  );
}

export async function benchBlocks(): Promise<void> {
  const frames: number[] = [];
  for (const _ of range(ROUNDS)) frames.push(...(await withFullWell(scriptPerFrame)));
  const empty = await withEmptyWindow(async ({ page }) => {
    await page.evaluate('requestAnimationFrame(function frame() { requestAnimationFrame(frame) })');
    return scriptPerFrame(page);
  });
  const slow = percentile(frames, 0.99);
  report({
    measure: 'Blocks: script per frame, 99th percentile',
    result: `${ms(slow)} of ${frames.length} frames`,
    baseline: ms(percentile(empty, 0.99)),
    target: { text: 'under 2 ms', isMet: slow < 2 },
  });

  await withGame(gameWith(5, [0]), async ({ page }) => {
    await page.getByRole('button', { name: 'Blocks' }).click();
    await page.locator('[data-phase="playing"]').waitFor();
    await sleep(400);
    let drawn = 0;
    for (const press of range(40))
      drawn += Number(await isDrawnAtOnce(page, press % 2 ? 'ArrowLeft' : 'ArrowRight'));
    report({
      measure: 'Blocks: keys drawn in the next frame',
      result: `${drawn} of 40`,
      baseline: '',
      target: { text: 'all', isMet: drawn === 40 },
    });
    await page.keyboard.press('Escape');
    const wakings = await countWakings(page);
    report({
      measure: `Blocks: frames in ${IDLE_SECONDS} paused seconds`,
      result: `${wakings}`,
      baseline: '',
      target: { text: 'none', isMet: wakings === 0 },
    });
  });
}
