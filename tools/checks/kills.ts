// Kills the real app at random points of play, and checks after each restart that no move was lost.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { formatSave } from '#shared/minroob/files/save.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { type Random, seededRandom } from '#shared/random.ts';
import { openCells } from '../drive/board.ts';
import { builtApp, inScratchFolder, startApp } from '../drive/running-app.ts';
import { LaunchError } from '../runtime/shell.ts';

const GRACE_MS = 250;
const LONGEST_PLAY_MS = 1500;
/** So dense that nothing floods, and so large that ten rounds do not finish it. */
const CUBE = { n: 9, mines: 500 };
const ROUNDS_PER_GAME = 10;

/** For each cell that was played, when the click began. It cannot have been on screen before that. */
type Shown = Map<number, number>;

async function playUntilKilled(page: Page, isOpen: boolean[], random: Random, shown: Shown): Promise<void> {
  const perLayer = CUBE.n ** 2;
  for (;;) {
    const unopened = isOpen.flatMap((open, cell) => (open ? [] : [cell]));
    const cell = unopened[random.below(unopened.length)];
    const target = page.locator('.board.main .cell').nth(cell % perLayer);
    await page.keyboard.press(`Digit${Math.floor(cell / perLayer) + 1}`);
    const clickedAt = performance.now();
    await target.click({ force: true });
    await target.and(page.locator(':not(.unknown)')).waitFor();
    isOpen[cell] = true;
    shown.set(cell, clickedAt);
  }
}

export async function checkKills(kills: number, seed: string): Promise<void> {
  const random = seededRandom(seed);
  const total = { moves: 0, fresh: 0, lostFresh: 0, lost: 0, notices: 0 };
  await inScratchFolder(async (folder) => {
    const [data, file] = [join(folder, 'data'), join(folder, 'game.minroob')];
    for (let round = 0; round < kills; round++) {
      const isNewGame = round % ROUNDS_PER_GAME === 0;
      if (isNewGame)
        writeFileSync(
          file,
          formatSave(dealGame({ ...DEFAULT_SETUP, ...MODES.original, ...CUBE }, seed + round)),
        );
      const app = await startApp([...builtApp(), ...(isNewGame ? [file] : [])], data);
      await app.page.locator('.board.main').waitFor();
      const before = await openCells(app.page);
      const shown: Shown = new Map();
      const playing = playUntilKilled(app.page, [...before], random, shown).catch(() => {});
      await sleep(GRACE_MS + random.below(LONGEST_PLAY_MS));
      const killedAt = performance.now();
      await app.kill();
      await playing;

      const again = await startApp(builtApp(), data);
      await again.page.locator('.board.main').waitFor();
      const after = await openCells(again.page);
      total.notices += await again.page.locator('.notice').count();
      await again.kill();
      total.lost += before.filter((open, cell) => open && !after[cell]).length;
      for (const [cell, shownAt] of shown) {
        const isFresh = killedAt - shownAt < GRACE_MS;
        total.moves++;
        total.fresh += Number(isFresh);
        if (!after[cell]) total[isFresh ? 'lostFresh' : 'lost']++;
      }
    }
  });
  console.log(
    `${kills} kills (seed ${seed}) over ${total.moves} moves; ${total.notices} restarts reported damage.`,
  );
  console.log(
    `Lost: ${total.lost} older than ${GRACE_MS} ms, and ${total.lostFresh} of the ${total.fresh} newer.`,
  );
  if (total.moves === 0) throw new LaunchError('No move was played, so nothing was shown.');
  if (total.lost + total.notices > 0) throw new LaunchError('A kill lost moves or damaged the store.');
}
