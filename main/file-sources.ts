import { basename } from 'node:path';
import type { Payload } from '#shared/contracts/bridge.ts';
import { safeFileStem } from '#shared/contracts/file-names.ts';
import { type Result, succeed } from '#shared/result.ts';
import type { AppWindow } from './app-window.ts';
import { readLimited, writeWhole } from './disk.ts';
import type { FileSource } from './renderer-channel.ts';

export function sourceName(source: FileSource): string {
  return 'path' in source ? basename(source.path) : source.name;
}

export async function readSource(source: FileSource, maxMegabytes: number): Promise<Result<Uint8Array>> {
  return 'path' in source ? readLimited(source.path, maxMegabytes) : succeed(source.bytes);
}

/** Writes a file that the player asked for, and tells them how it went. */
export function writeAndTell(
  { link }: AppWindow,
  path: string,
  content: string | Uint8Array,
  success: 'saved' | 'exported' | null,
): boolean {
  const values = { file: basename(path) };
  const written = writeWhole(path, content);
  if (!written.ok) link.notify({ code: 'saveFailed', values, problem: written.problem });
  else if (success) link.notify({ code: success, values });
  return written.ok;
}

export async function savePicture(
  appWindow: AppWindow,
  { name, png }: Payload<'savePicture'>,
): Promise<void> {
  const { t } = appWindow;
  const filter = { name: t('files.pictures'), extensions: ['png'] };
  const path = await appWindow.dialogs.chooseTarget(
    t('command.save-picture'),
    safeFileStem(name, t('app.name')),
    filter,
  );
  if (path) writeAndTell(appWindow, path, png, 'saved');
}
