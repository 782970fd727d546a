import { join } from 'node:path';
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

export function benchLaunch(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [game, empty]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      game.push(await timeLaunch(builtApp(), join(folder, 'game')));
      empty.push(await timeLaunch(emptyWindow(), join(folder, 'empty')));
    }
    reportRatio(`Launch to a playable board, median of ${ROUNDS}`, median(game), median(empty), ms, 1.4);
    reportRatio('  of which the very first', game[0], empty[0], ms);
  });
}
