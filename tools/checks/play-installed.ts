import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameWith, saveText } from '#shared/testing/games.ts';
import { clickCell } from '../drive/board.ts';
import { CHROMIUM, inviteToNewGame, joinBy, launchChromium } from '../drive/guest.ts';
import { hasNativeInput, pressNative, waitUntil } from '../drive/native-input.ts';
import { inScratchFolder, startApp } from '../drive/running-app.ts';

/** Opens a save, plays, saves, relaunches and invites. Returns what it did, in words. */
export function playInstalled(program: string): Promise<string> {
  return inScratchFolder(async (folder) => {
    const [data, file] = [join(folder, 'data'), join(folder, 'my game.minroob')];
    writeFileSync(file, saveText(gameWith(3, [13, 26])));

    const app = await startApp([program, file], data);
    await app.page.locator('.board.main').waitFor();
    await clickCell(app.page, 13);
    await app.page.locator('.state.turn-2').waitFor();
    if (hasNativeInput()) {
      await pressNative('ctrl+s');
      await waitUntil('the move is saved', () => JSON.parse(readFileSync(file, 'utf8')).moves[0] === 13);
    }
    await app.quit();

    const again = await startApp([program], data);
    await again.page.locator('.board.main .cell.bomb.user1').waitFor();
    const link = await inviteToNewGame(again.page);
    if (CHROMIUM) {
      const browser = await launchChromium();
      await joinBy(link, await browser.newContext());
      await again.page.locator('[data-presence="here"]').waitFor();
      await browser.close();
    }
    await again.quit();
    const saving = hasNativeInput() ? 'saved' : 'did not save (no key presses on a shared display)';
    return `opened a save, played a move, ${saving}, resumed and invited${CHROMIUM ? ' a guest, who joined' : ''}`;
  });
}
