import { basename, parse } from 'node:path';
import { CHANGING_NAMES } from '#shared/contracts/bridge.ts';
import {
  backupFileName,
  backupOf,
  formatBackup,
  isBackup,
  MAX_BACKUP_MEGABYTES,
  parseBackup,
} from '#shared/store/backup.ts';
import { restoreBackup } from '#shared/store/restore.ts';
import type { AppWindow } from './app-window.ts';
import { readSource, sourceName, writeAndTell } from './file-sources.ts';
import type { FileSource } from './renderer-channel.ts';

export async function backUp(appWindow: AppWindow): Promise<void> {
  const { t, dialogs, stores, link } = appWindow;
  const filter = { name: t('files.backups'), extensions: ['json'] };
  const path = await dialogs.chooseTarget(
    t('command.back-up'),
    parse(backupFileName(new Date())).name,
    filter,
  );
  if (!path) return;
  const text = formatBackup(backupOf(stores.open));
  if (text.ok) writeAndTell(appWindow, path, text.value, 'saved');
  else link.notify({ code: 'saveFailed', values: { file: basename(path) }, problem: text.problem });
}

export async function restore(appWindow: AppWindow, source: FileSource): Promise<void> {
  const { stores, link } = appWindow;
  const bytes = await readSource(source, MAX_BACKUP_MEGABYTES);
  const backup = bytes.ok ? parseBackup(bytes.value) : bytes;
  if (!backup.ok)
    return link.notify({
      code: 'restoreFailed',
      values: { file: sourceName(source) },
      problem: backup.problem,
    });
  link.notify(restoreBackup(stores.open, backup.value));
  for (const name of CHANGING_NAMES) link.send({ type: 'changed', name });
  appWindow.followSettings();
}

/** For a file that Load could not read. Says whether it is a backup. */
export async function offerBackup(appWindow: AppWindow, source: FileSource): Promise<boolean> {
  const bytes = await readSource(source, MAX_BACKUP_MEGABYTES);
  if (!bytes.ok || !isBackup(bytes.value)) return false;
  appWindow.offeredBackup = source;
  appWindow.link.notify({ code: 'backupOffered', values: { file: sourceName(source) } });
  return true;
}

export async function chooseAndRestore(appWindow: AppWindow): Promise<void> {
  const { t, dialogs } = appWindow;
  const path = await dialogs.chooseFile(t('command.restore'), [
    { name: t('files.backups'), extensions: ['json'] },
    { name: t('files.all'), extensions: ['*'] },
  ]);
  if (path) await restore(appWindow, { path });
}
