import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { type Game, sceneOf } from '#shared/minroob/rules/game.ts';
import { drawSome, seededRandom } from '#shared/random.ts';
import { gameWith, play } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { countWakings, frameGaps, IDLE_SECONDS, type Response, timeResponse } from './probes.ts';
import { ms, percentile, report } from './report.ts';
import { withEmptyWindow, withGame } from './subjects.ts';

const SAMPLES = 60;
/** Quicker than anyone plays, so each input lands in the animation of the one before. */
const PACE_MS = 60;
const HOVER_LIMIT_MS = 5;
const TURNING_FRAMES = 180;
const CUBES = [
  { n: 5, mines: 33, limit: 16, views: LAYER_VIEWS },
  { n: 9, mines: 61, limit: 16, views: LAYER_VIEWS },
  { n: 20, mines: 700, limit: 50, views: ['cube', 'one', 'three'] },
];

type Responses = Record<'Hover' | 'Click' | 'Layer change', Response[]>;

/** Points at and opens random cells, and goes from layer to layer by key to reach them. */
async function sampleResponses(page: Page, start: Game): Promise<Responses> {
  const { n } = start.start;
  // The empty window has no cells, and is pressed in the same places each time.
  const centreOf = (spot: number): Promise<{ x: number; y: number }> =>
    page.evaluate((at) => {
      const box = document.querySelectorAll('.board.main .cell')[at]?.getBoundingClientRect();
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: 20 + at, y: 20 + at };
    }, spot);
  const found: Responses = { Hover: [], Click: [], 'Layer change': [] };
  async function sample(kind: keyof Responses, type: string, act: () => Promise<void>): Promise<void> {
    found[kind].push(await timeResponse(page, type, act));
    await sleep(PACE_MS);
  }
  const cells = drawSome(range(n ** 3), n ** 3, seededRandom('clicks'));
  let [game, layer, step] = [start, 0, 1];
  while (found.Click.length < SAMPLES && sceneOf(game).outcome === null) {
    const { cells: faces } = sceneOf(game);
    const cell = cells.find((each) => faces[each] === null && Math.floor(each / n / n) === layer);
    if (cell !== undefined) {
      const { x, y } = await centreOf(cell % (n * n));
      const jitter = found.Hover.length % 2;
      await sample('Hover', 'pointermove', () => page.mouse.move(x + jitter, y));
      await page.mouse.down();
      await sleep(PACE_MS);
      await sample('Click', 'click', () => page.mouse.up());
      game = play(game, cell);
    }
    if (layer + step < 0 || layer + step >= n) step = -step;
    layer += step;
    const key = step > 0 ? 'PageDown' : 'PageUp';
    // Released afterwards, as a finger does: Chromium holds the probe's message back for a tick after any key event.
    await sample('Layer change', 'keydown', () => page.keyboard.down(key));
    await page.keyboard.up(key);
    await sleep(PACE_MS);
  }
  return found;
}

function reportResponses(measure: string, samples: Response[], baseline: Response[], limit: number): void {
  const slow = (all: Response[], part: keyof Response): number =>
    percentile(
      all.map((each) => each[part]),
      0.95,
    );
  const both = (all: Response[]): string => `${ms(slow(all, 'work'))} (${ms(slow(all, 'total'))} in all)`;
  const target = { text: `at most ${limit} ms`, isMet: slow(samples, 'work') <= limit };
  report({ measure, result: both(samples), baseline: both(baseline), target });
}

/** Frames a second during a drag to and fro, from the 95th percentile of the time between frames. */
async function turningRate(page: Page): Promise<number> {
  const box = await page.locator('.board.main').boundingBox();
  if (!box) throw new Error('There is no board to drag.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await sleep(1500);
  await page.mouse.move(x, y);
  await page.mouse.down();
  let isDone = false;
  const gaps = frameGaps(page, TURNING_FRAMES).finally(() => {
    isDone = true;
  });
  for (let step = 0; !isDone; step++)
    await page.mouse.move(x + 60 * Math.sin(step / 10), y + 30 * Math.sin(step / 7));
  await page.mouse.up();
  return 1000 / percentile(await gaps, 0.95);
}

function dealt(n: number, mines: number): Game {
  return dealGame({ ...DEFAULT_SETUP, start: 'blank', n, mines }, 'bench');
}

export async function benchResponses(): Promise<void> {
  const empty = await withEmptyWindow(({ page }) => sampleResponses(page, dealt(9, 61)));
  for (const { n, mines, limit, views } of CUBES) {
    for (const layerView of views) {
      const settings = { isWelcomeDismissed: true, layerView, hasChosenView: true };
      const found = await withGame(dealt(n, mines), ({ page }) => sampleResponses(page, dealt(n, mines)), {
        settings,
      });
      for (const kind of Object.keys(found) as (keyof Responses)[])
        reportResponses(
          `${kind} at ${n}³, view ${layerView}, 95th percentile`,
          found[kind],
          empty[kind],
          kind === 'Hover' && n <= 9 ? HOVER_LIMIT_MS : limit,
        );
    }
  }

  for (const { n, mines, limit } of CUBES) {
    const rate = Math.round(await withGame(dealt(n, mines), ({ page }) => turningRate(page)));
    const least = Math.min(60, Math.round(1000 / limit));
    const target = { text: `${least} frames a second`, isMet: rate >= least };
    report({
      measure: `Turning ${n}³, slowest twentieth of the frames`,
      result: `${rate} a second`,
      baseline: '',
      target,
    });
  }

  const floods: Response[] = [];
  for (const _ of range(5)) {
    await withGame(gameWith(20, [7999]), async ({ page }) => {
      await page.locator('.board.main .cell').first().hover();
      await sleep(1000);
      await page.mouse.down();
      floods.push(await timeResponse(page, 'click', () => page.mouse.up()));
    });
  }
  reportResponses('Flood of 7,999 cells, slowest of 5', floods, empty.Click, 150);
}

export async function benchIdle(): Promise<void> {
  const empty = await withEmptyWindow(({ page }) => countWakings(page));
  const wakings = await withGame(gameWith(5, [0, 124]), async ({ page }) => {
    for (const spot of [0, 24]) await page.locator('.board.main .cell').nth(spot).click();
    return countWakings(page);
  });
  const target = { text: 'none', isMet: wakings === 0 };
  report({
    measure: `Timers and frames in ${IDLE_SECONDS} idle seconds`,
    result: `${wakings}`,
    baseline: `${empty}`,
    target,
  });
}
