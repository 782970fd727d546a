import { setTimeout as sleep } from 'node:timers/promises';
import { SCULPTURES } from '#shared/puzzles/sculptures.ts';
import { gameWith } from '#shared/testing/games.ts';
import { countWakings, IDLE_SECONDS, timeResponse } from './probes.ts';
import { check, median, ms, reportRatio } from './report.ts';
import { withGame } from './subjects.ts';

const PACE_MS = 300;

/** Calls all but one of the last sculpture's mines, and then leaves it alone. */
function carve(hasSolid: boolean): Promise<{ work: number; wakings: number }> {
  const settings = { isWelcomeDismissed: true, layerView: 'all', hasChosenView: true, showsClock: false };
  return withGame(
    gameWith(3, [0]),
    async ({ page }) => {
      await page.getByRole('button', { name: 'Puzzles' }).click();
      await page.getByRole('button', { name: /^Masterworks 8/ }).click();
      await page.locator('.live-solid').evaluate((solid, isKept) => isKept || solid.remove(), hasSolid);
      await sleep(2000);
      const work: number[] = [];
      for (const mine of SCULPTURES[SCULPTURES.length - 1].start.mines.slice(1)) {
        await page.locator('.large-layers .cell').nth(mine).hover();
        await page.mouse.down();
        await sleep(PACE_MS);
        work.push((await timeResponse(page, 'click', () => page.mouse.up())).work);
      }
      return { work: median(work), wakings: await countWakings(page) };
    },
    { settings },
  );
}

export async function benchCarving(): Promise<void> {
  const [bare, { work, wakings }] = [await carve(false), await carve(true)];
  reportRatio('A call beside the solid, and without', work, bare.work, ms);
  check(`A solid's frames in ${IDLE_SECONDS} idle seconds`, `${wakings}`, 'none', wakings === 0);
}
