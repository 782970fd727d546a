import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '#shared/minroob/rules/game.ts';
import { saveText } from '#shared/testing/games.ts';
import {
  type AppCommand,
  builtApp,
  inScratchFolder,
  type RunningApp,
  startApp,
} from '../drive/running-app.ts';

export function emptyWindow(): AppCommand {
  return [builtApp()[0], join(import.meta.dirname, 'empty-window/main.mjs')];
}

async function withApp<T>(
  command: AppCommand,
  data: string,
  work: (app: RunningApp) => Promise<T>,
): Promise<T> {
  const app = await startApp(command, data);
  try {
    await app.page.locator('p').first().waitFor({ state: 'attached' });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await app.page.evaluate('globalThis.__name = (named) => named');
    return await work(app);
  } finally {
    await app.kill();
  }
}

export function withEmptyWindow<T>(work: (app: RunningApp) => Promise<T>): Promise<T> {
  return inScratchFolder((folder) => withApp(emptyWindow(), folder, work));
}

/** The built app on a new profile, with `game` on the board and the `stored` documents in place. */
export function withGame<T>(
  game: Game,
  work: (app: RunningApp) => Promise<T>,
  stored: Readonly<Record<string, object>> = {},
): Promise<T> {
  return inScratchFolder((folder) => {
    const [file, data] = [join(folder, 'game.minroob'), join(folder, 'data')];
    mkdirSync(data);
    for (const [name, value] of Object.entries({ settings: { isWelcomeDismissed: true }, ...stored })) {
      writeFileSync(join(data, `${name}.json`), JSON.stringify({ version: 1, ...value }));
    }
    writeFileSync(file, saveText(game));
    return withApp([...builtApp(), file], data, work);
  });
}
