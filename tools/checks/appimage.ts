// Builds an AppImage with the system's own tools and a blank in place of its runtime, and plays what is inside.
// That file cannot start, so it stays in a scratch folder.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder } from '../drive/running-app.ts';
import { findOnPath, run } from '../runtime/shell.ts';
import { playInstalled } from './play-installed.ts';

const RUNTIME_BYTES = 4096;

/** The folder that electron-builder would otherwise download. */
function layOutTools(folder: string): void {
  for (const part of ['lib/x64', 'runtimes']) mkdirSync(join(folder, part), { recursive: true });
  for (const program of ['mksquashfs', 'desktop-file-validate'])
    symlinkSync(findOnPath(program) as string, join(folder, program));
  writeFileSync(join(folder, 'runtimes/runtime-x64'), new Uint8Array(RUNTIME_BYTES));
}

async function checkDesktopEntry(contents: string): Promise<void> {
  const entry = join(contents, 'minroob.desktop');
  await run('desktop-file-validate', [entry]);
  const text = readFileSync(entry, 'utf8');
  assert.match(text, /^Exec=AppRun\b.* %[UF]$/m, 'the desktop entry passes no file on');
  assert.match(text, /^MimeType=.*application\/x-minroob;/m, 'the desktop entry claims no saves');
  assert.ok(
    existsSync(join(contents, `${/^Icon=(.+)$/m.exec(text)?.[1]}.png`)),
    'the desktop entry’s icon is missing',
  );
}

/** `build` runs electron-builder with these further arguments. */
export function checkAppImage(build: (...args: string[]) => Promise<void>): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [tools, output, contents] = ['tools', 'output', 'contents'].map((name) => join(folder, name));
    layOutTools(tools);
    process.env.APPIMAGE_TOOLS_PATH = tools;
    await build('--linux', 'AppImage', `-c.directories.output=${output}`);
    const [image] = readdirSync(output).filter((name) => name.endsWith('.AppImage'));
    await run('unsquashfs', [
      '-quiet',
      '-no-progress',
      '-o',
      `${RUNTIME_BYTES}`,
      '-d',
      contents,
      join(output, image),
    ]);
    await checkDesktopEntry(contents);
    console.log(
      `The contents of ${image} have a valid desktop entry. Their AppRun ${await playInstalled(join(contents, 'AppRun'))}.`,
    );
  });
}
