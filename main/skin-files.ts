import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { MAX_STRIP_MEGABYTES } from '#shared/autotile/strip.ts';
import { type Tileset, tiledFiles } from '#shared/autotile/tiled.ts';
import { safeFileStem } from '#shared/contracts/file-names.ts';
import type { AppWindow } from './app-window.ts';
import { readSource, sourceName, writeAndTell } from './file-sources.ts';
import type { FileSource } from './renderer-channel.ts';

/** Hands the bytes to the page, which checks and decodes them in its sandbox before asking to keep them. */
export async function offerStrip({ link }: AppWindow, source: FileSource): Promise<void> {
  const file = sourceName(source);
  const bytes = await readSource(source, MAX_STRIP_MEGABYTES);
  if (bytes.ok) link.send({ type: 'strip', file, bytes: bytes.value });
  else link.notify({ code: 'importFailed', values: { file }, problem: bytes.problem });
}

export async function chooseStrip(appWindow: AppWindow): Promise<void> {
  const { t } = appWindow;
  const path = await appWindow.dialogs.chooseFile(t('skins.import'), [
    { name: t('files.pictures'), extensions: ['png'] },
    { name: t('files.all'), extensions: ['*'] },
  ]);
  if (path) await offerStrip(appWindow, { path });
}

async function mayReplace({ dialogs, t }: AppWindow, names: readonly string[]): Promise<boolean> {
  if (names.length === 0) return true;
  const buttons = [t('app.cancel'), t('files.replace')];
  return (
    (await dialogs.chooseAnswer(t('skins.export'), t('files.replaceQuestion'), names.join('\n'), buttons)) ===
    1
  );
}

export async function exportTileset(appWindow: AppWindow, tileset: Tileset): Promise<void> {
  const { t } = appWindow;
  const filter = { name: t('files.tilesets'), extensions: ['tsx'] };
  const path = await appWindow.dialogs.chooseTarget(
    t('skins.export'),
    safeFileStem(tileset.name, t('app.name')),
    filter,
  );
  if (!path) return;
  const { dir, base, name } = parse(path);
  const files = tiledFiles(tileset, name);
  // The dialog asked only about the one name that was typed.
  const unasked = files
    .map((file) => file.name)
    .filter((other) => other !== base && existsSync(join(dir, other)));
  if (!(await mayReplace(appWindow, unasked))) return;
  for (const file of files) {
    if (!writeAndTell(appWindow, join(dir, file.name), file.content, null)) return;
  }
  appWindow.link.notify({ code: 'exported', values: { file: files.map((file) => file.name).join(', ') } });
}
