// Installs each of this system's installers as a player would, plays the installed app, and uninstalls it.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gameWith, saveText } from '#shared/testing/games.ts';
import { waitUntil } from '../drive/native-input.ts';
import { inScratchFolder } from '../drive/running-app.ts';
import { LaunchError, PROJECT_ROOT, run } from '../runtime/shell.ts';
import { playInstalled } from './play-installed.ts';

/** `folder` is an empty one, for whatever has to be put somewhere. */
type Check = (installer: string, folder: string) => Promise<string>;

const checkAppImage: Check = async (installer, folder) => {
  const program = join(folder, 'Minroob.AppImage');
  copyFileSync(installer, program);
  chmodSync(program, 0o755);
  const played = await playInstalled(program);
  await waitUntil(
    'the AppImage is unmounted',
    () => !readFileSync('/proc/mounts', 'utf8').includes('Minroob.AppImage'),
  );
  rmSync(program);
  return played;
};

const checkDiskImage: Check = async (installer, folder) => {
  const [volume, app] = [join(folder, 'volume'), join(folder, 'Applications/Minroob.app')];
  await run('hdiutil', ['attach', installer, '-nobrowse', '-readonly', '-mountpoint', volume]);
  await run('ditto', [join(volume, 'Minroob.app'), app]).finally(() =>
    run('hdiutil', ['detach', volume, '-force']),
  );
  // macOS calls an app with a broken signature damaged.
  await run('codesign', ['--verify', '--deep', '--strict', app]);
  const played = await playInstalled(join(app, 'Contents/MacOS/Minroob'));
  rmSync(app, { recursive: true });
  return played;
};

/** As a double click does. The app then stores the game among the player's own data. */
async function openByAssociation(folder: string, storedGame: string, name: string): Promise<void> {
  const file = join(folder, 'clicked.minroob');
  writeFileSync(file, saveText(gameWith(4, [5, 50]), { names: [name, ''] }));
  spawn('cmd', ['/c', 'start', '', file], { stdio: 'ignore' });
  await waitUntil(
    'a double-clicked save is opened',
    () => existsSync(storedGame) && readFileSync(storedGame, 'utf8').includes(name),
  );
  execFileSync('taskkill', ['/im', 'Minroob.exe', '/t', '/f']);
}

const checkSetup: Check = async (installer, folder) => {
  const { APPDATA = '', LOCALAPPDATA = '', ProgramFiles = '', CI } = process.env;
  if (!CI)
    throw new LaunchError('This would remove the Minroob of this account, so it runs only where CI is set.');
  const storedGame = join(APPDATA, 'Minroob/game.json');
  let played = '';
  for (const { flags, hive, home } of [
    { flags: [], hive: 'HKCU', home: join(LOCALAPPDATA, 'Programs/Minroob') },
    { flags: ['/allusers'], hive: 'HKLM', home: join(ProgramFiles, 'Minroob') },
  ]) {
    const isAssociated = (): boolean =>
      spawnSync('reg', ['query', `${hive}\\Software\\Classes\\Minroob game`]).status === 0;
    const program = join(home, 'Minroob.exe');
    await run(installer, ['/S', ...flags]);
    assert.ok(existsSync(program), `the installer left no ${program}`);
    assert.ok(isAssociated(), `saves are not associated under ${hive}`);
    played = await playInstalled(program);
    await openByAssociation(folder, storedGame, `Player of ${hive}`);
    // It goes on in a copy of itself, after this one has ended.
    await run(join(home, 'Uninstall Minroob.exe'), ['/S', ...flags]);
    await waitUntil('the app is uninstalled', () => !existsSync(program) && !isAssociated(), 120);
    assert.ok(!existsSync(join(LOCALAPPDATA, 'minroob-updater')), 'a copy of the installer is left');
    assert.ok(existsSync(storedGame), 'uninstalling took the player’s data');
  }
  return `${played}, for one user and for all`;
};

const INSTALLERS: Partial<Record<NodeJS.Platform, readonly [ending: string, check: Check]>> = {
  linux: ['.AppImage', checkAppImage],
  darwin: ['.dmg', checkDiskImage],
  win32: ['.exe', checkSetup],
};

export async function checkInstallers(): Promise<void> {
  const [release, kind] = [join(PROJECT_ROOT, 'release'), INSTALLERS[process.platform]];
  const names =
    kind && existsSync(release) ? readdirSync(release).filter((name) => name.endsWith(kind[0])) : [];
  if (!kind || names.length === 0)
    throw new LaunchError(`${release} has no installer for this system. Run "npm run package" first.`);
  for (const name of names)
    console.log(
      `${name} was installed and removed. In between, the app ${await inScratchFolder((folder) => kind[1](join(release, name), folder))}.`,
    );
}
