// Plays, saves and relaunches in a copy of the packaged app, away from the checkout and its node_modules.
import assert from 'node:assert/strict';
import { cpSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { inScratchFolder } from '../drive/running-app.ts';
import { LaunchError, PROJECT_ROOT } from '../runtime/shell.ts';
import { playInstalled } from './play-installed.ts';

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
    console.log(
      `The packaged app ${await playInstalled(join(folder, 'app', layout.program))}. app.asar has ${size} bytes.`,
    );
  });
}
