import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { MAX_TILE_SIZE } from '#shared/autotile/strip.ts';
import { range } from '#shared/values.ts';
import { type AppCommand, builtApp, inScratchFolder, startApp } from '../drive/running-app.ts';
import { median, ms, reportRatio } from './report.ts';
import { emptyWindow } from './subjects.ts';

const ROUNDS = 15;
/** The debugger attaches only afterwards, so that it takes no time from the launch. */
const UNDISTURBED_MS = 2000;

/** From starting the process to the first paint with content, which in the app is the playable board. */
async function timeLaunch(command: AppCommand, data: string): Promise<number> {
  const startedAt = Date.now();
  const app = await startApp(command, data, { attachAfterMs: UNDISTURBED_MS });
  const paintedAt = await app.page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint && performance.timeOrigin + paint.startTime;
  });
  const time = (await paintedAt.jsonValue()) - startedAt;
  await app.quit();
  return time;
}

/** Twenty skins of the largest size, as noise, which no PNG packs. */
function storeLargeSkins(data: string): void {
  const skins = range(20).map((id) => {
    const strip = Object.assign(new PNG({ width: 5 * MAX_TILE_SIZE, height: MAX_TILE_SIZE }), {
      data: randomBytes(20 * MAX_TILE_SIZE ** 2),
    });
    return { id: `${id}`, name: `${id}`, png: PNG.sync.write(strip).toString('base64') };
  });
  writeFileSync(join(data, 'skins.json'), JSON.stringify({ version: 1, skins }));
  writeFileSync(join(data, 'settings.json'), JSON.stringify({ version: 1, skin: '0' }));
}

export function benchLaunch(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [game, empty]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      game.push(await timeLaunch(builtApp(), join(folder, 'game')));
      empty.push(await timeLaunch(emptyWindow(), join(folder, 'empty')));
    }
    reportRatio(`Launch to a playable board, median of ${ROUNDS}`, median(game), median(empty), ms, 1.35);
    reportRatio('  of which the very first', game[0], empty[0], ms);
    storeLargeSkins(join(folder, 'game'));
    const skinned: number[] = [];
    for (const _ of range(5)) skinned.push(await timeLaunch(builtApp(), join(folder, 'game')));
    reportRatio('  with one of twenty large skins', median(skinned), median(game), ms);
  });
}
