// Installs the packed tarball away from the checkout, and plays a move through its command.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameWith, saveText } from '#shared/testing/games.ts';
import { clickCell } from '../drive/board.ts';
import { type AppCommand, inScratchFolder, startApp } from '../drive/running-app.ts';
import { isOnPath, PROJECT_ROOT } from '../runtime/shell.ts';

/** An ordinary user to whom user namespaces are denied, as on Ubuntu 24.04. */
const AS_RESTRICTED_USER: AppCommand = [
  'bwrap',
  '--unshare-user',
  '--disable-userns',
  '--uid',
  '1000',
  '--gid',
  '1000',
  '--dev-bind',
  '/',
  '/',
];

/** Returns what the command wrote to its error stream as it started. */
async function playMove(command: AppCommand, cwd: string, data: string): Promise<string> {
  const app = await startApp([...command, 'my game.minroob'], data, { cwd, hasOwnFlags: true });
  await app.page.locator('.board.main').waitFor();
  await clickCell(app.page, 13);
  await app.page.locator('.board.main .bomb.user1').waitFor();
  await app.quit();
  return app.errors;
}

export function checkInstall(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [prefix, games] = [join(folder, 'global'), join(folder, 'games')];
    const npm = (command: string, cwd: string): unknown =>
      execSync(`npm ${command} --loglevel error`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    npm(`pack --pack-destination "${folder}"`, PROJECT_ROOT);
    npm(`install --global --prefix "${prefix}" ./${readdirSync(folder)[0]}`, folder);
    mkdirSync(games);
    writeFileSync(join(games, 'my game.minroob'), saveText(gameWith(3, [13, 26])));

    const command = join(prefix, 'bin/minroob');
    await playMove([command], games, join(folder, 'data'));
    console.log('The installed command played a move.');
    if (!isOnPath('bwrap')) return;
    assert.match(
      await playMove([...AS_RESTRICTED_USER, command], games, join(folder, 'restricted')),
      /denies user namespaces.*sudo/,
    );
    console.log('It did so too for a user without user namespaces, and said how to get the sandbox back.');
  });
}
