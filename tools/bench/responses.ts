import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { type Game, sceneOf } from '#shared/minroob/rules/game.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { facesOf } from '#shared/minroob/rules/rules.ts';
import { drawSome, seededRandom } from '#shared/random.ts';
import { gameWith, play, playAll } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { countWakings, frameGaps, IDLE_SECONDS, type Response, timeResponse } from './probes.ts';
import { ms, percentile, report } from './report.ts';
import { withEmptyWindow, withGame } from './subjects.ts';

const SAMPLES = 60;
/** Quicker than anyone plays, so each input lands in the animation of the one before. */
const PACE_MS = 60;
const HOVER_LIMIT_MS = 10;
const TURNING_FRAMES = 180;
const CUBES = [
  { n: 5, mines: 33, limit: 16, frames: 55, views: LAYER_VIEWS },
  { n: 9, mines: 61, limit: 25, frames: 30, views: LAYER_VIEWS },
  { n: 20, mines: 700, limit: 50, frames: 20, views: ['cube', 'one', 'three'] },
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

function reportResponses(
  measure: string,
  samples: Response[],
  baseline: Response[] | null,
  limit: number,
): void {
  const slow = (all: Response[], part: keyof Response): number =>
    percentile(
      all.map((each) => each[part]),
      0.95,
    );
  const both = (all: Response[]): string => `${ms(slow(all, 'work'))} (${ms(slow(all, 'total'))} in all)`;
  const target = { text: `at most ${limit} ms`, isMet: slow(samples, 'work') <= limit };
  report({ measure, result: both(samples), baseline: baseline ? both(baseline) : '', target });
}

/** The mean of the frames a second during a drag to and fro. */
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
  return (1000 * TURNING_FRAMES) / (await gaps).reduce((sum, gap) => sum + gap);
}

function dealt(n: number, mines: number): Game {
  return dealGame({ ...DEFAULT_SETUP, ...MODES.original, n, mines }, 'bench');
}

/** With numbers, rings and mines on every layer. */
function midGame(n: number, mines: number): Game {
  const game = dealt(n, mines);
  const faces = facesOf(cubeShape(n), game.start.mines);
  const unflooded = range(n ** 3).filter((cell) => faces[cell] !== 0);
  return playAll(game, drawSome(unflooded, n * n, seededRandom('turning')));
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
}

export async function benchTurning(): Promise<void> {
  for (const { n, mines, frames } of CUBES) {
    const rate = Math.round(await withGame(midGame(n, mines), ({ page }) => turningRate(page)));
    const target = { text: `${frames} frames a second`, isMet: rate >= frames };
    report({
      measure: `Turning ${n}³, mean`,
      result: `${rate} a second`,
      baseline: '',
      target,
    });
  }
}

export async function benchFlood(): Promise<void> {
  const floods: Response[] = [];
  for (const _ of range(5)) {
    await withGame(gameWith(20, [7999]), async ({ page }) => {
      await page.locator('.board.main .cell').first().hover();
      await sleep(1000);
      await page.mouse.down();
      floods.push(await timeResponse(page, 'click', () => page.mouse.up()));
    });
  }
  reportResponses('Flood of 7,999 cells, slowest of 5', floods, null, 150);
}

export async function benchIdle(): Promise<void> {
  const empty = await withEmptyWindow(({ page }) => countWakings(page));
  // With fewer mines the first would bring the goal within reach, and that beats for over two seconds.
  const wakings = await withGame(gameWith(5, [0, 120, 121, 122, 123, 124]), async ({ page }) => {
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
