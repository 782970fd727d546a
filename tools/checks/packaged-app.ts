// Plays, saves and relaunches in a copy of the packaged app, away from the checkout and its node_modules.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { gameWith, saveText } from '#shared/testing/games.ts';
import { clickCell } from '../drive/board.ts';
import { CHROMIUM, inviteToNewGame, joinBy, launchChromium } from '../drive/guest.ts';
import { hasNativeInput, pressNative, waitUntil } from '../drive/native-input.ts';
import { inScratchFolder, startApp } from '../drive/running-app.ts';
import { LaunchError, PROJECT_ROOT } from '../runtime/shell.ts';

const MAX_ASAR_BYTES = 5_000_000;

interface Layout {
  readonly folder: string;
  readonly program: string;
  readonly resources: string;
}

function layoutHere(arch: string): Layout {
  const suffix = arch === 'x64' ? '' : `-${arch}`;
  if (process.platform === 'darwin') {
    const contents = 'Minroob.app/Contents';
    return {
      folder: `mac${suffix}`,
      program: `${contents}/MacOS/Minroob`,
      resources: `${contents}/Resources`,
    };
  }
  const [system, program] = process.platform === 'win32' ? ['win', 'Minroob.exe'] : ['linux', 'minroob'];
  return { folder: `${system}${suffix}-unpacked`, program, resources: 'resources' };
}

export async function checkPackagedApp(arch: string): Promise<void> {
  const layout = layoutHere(arch);
  const built = join(PROJECT_ROOT, 'release', layout.folder);
  if (!existsSync(built)) throw new LaunchError(`${built} is missing. Run "npm run package:dir" first.`);
  const { size } = statSync(join(built, layout.resources, 'app.asar'));
  assert.ok(size < MAX_ASAR_BYTES, `app.asar has ${size} bytes`);

  const packed = listPackage(join(built, layout.resources, 'app.asar'), { isPack: false });
  const strays = packed.filter(
    (path) => !/^.(LICENSE|package\.json|out|out.(main|preload|renderer)\b.*)$/.test(path),
  );
  assert.deepEqual(strays, [], 'app.asar holds more than the app');

  await inScratchFolder(async (folder) => {
    cpSync(built, join(folder, 'app'), { recursive: true, verbatimSymlinks: true });
    const [program, data, file] = [join('app', layout.program), 'data', 'game.minroob'].map((name) =>
      join(folder, name),
    );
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
  });
  const saving = hasNativeInput() ? 'saved' : 'did not save (no key presses on a shared display)';
  console.log(
    `The packaged app played a move, ${saving}, resumed and invited${CHROMIUM ? ' a guest, who joined' : ''}. app.asar has ${size} bytes.`,
  );
}
