import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { type Game, sceneOf } from '#shared/minroob/rules/game.ts';
import { drawSome, seededRandom } from '#shared/random.ts';
import { gameWith, play } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { countWakings, IDLE_SECONDS, type Response, timeResponse } from './probes.ts';
import { ms, percentile, report } from './report.ts';
import { withEmptyWindow, withGame } from './subjects.ts';

const SAMPLES = 60;
/** Quicker than anyone plays, so each input lands in the animation of the one before. */
const PACE_MS = 60;
const CUBES = [
  { n: 5, mines: 33, limit: 16, views: LAYER_VIEWS },
  { n: 9, mines: 61, limit: 16, views: LAYER_VIEWS },
  { n: 20, mines: 700, limit: 50, views: ['one', 'three'] },
];

type Responses = Record<'Hover' | 'Click' | 'Layer change', Response[]>;

/** Points at and opens random cells, and goes from layer to layer by key to reach them. */
async function sampleResponses(page: Page, start: Game): Promise<Responses> {
  const { n } = start.start;
  const boxOfBoard = (): Promise<DOMRect> =>
    page.evaluate(() =>
      (document.querySelector('.board.main') ?? document.documentElement).getBoundingClientRect().toJSON(),
    );
  const found: Responses = { Hover: [], Click: [], 'Layer change': [] };
  async function sample(kind: keyof Responses, type: string, act: () => Promise<void>): Promise<void> {
    found[kind].push(await timeResponse(page, type, act));
    await sleep(PACE_MS);
  }
  const cells = drawSome(range(n ** 3), n ** 3, seededRandom('bench'));
  let [game, layer, step] = [start, 0, 1];
  while (found.Click.length < SAMPLES && sceneOf(game).outcome === null) {
    const { cells: faces } = sceneOf(game);
    const cell = cells.find((each) => faces[each] === null && Math.floor(each / n / n) === layer);
    if (cell !== undefined) {
      const [x, y] = [(cell % n) + 0.5, (Math.floor(cell / n) % n) + 0.5];
      const box = await boxOfBoard();
      const jitter = found.Hover.length % 2;
      await sample('Hover', 'pointermove', () =>
        page.mouse.move(box.x + (x * box.width) / n + jitter, box.y + (y * box.height) / n),
      );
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
          limit,
        );
    }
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
