import { basename, parse } from 'node:path';
import { CHANGING_NAMES } from '#shared/contracts/bridge.ts';
import {
  backupFileName,
  backupOf,
  formatBackup,
  MAX_BACKUP_MEGABYTES,
  parseBackup,
} from '#shared/store/backup.ts';
import { missingSkins, restoreBackup } from '#shared/store/restore.ts';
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
  const text = formatBackup(backupOf(stores.open, stores.handlers.ownSkins(null)));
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
  const skins = missingSkins(stores.handlers.ownSkins(null), backup.value);
  for (const skin of skins) stores.handlers.keepSkin(skin);
  link.notify(restoreBackup(stores.open, backup.value, skins.length));
  for (const name of CHANGING_NAMES) link.send({ type: 'changed', name });
  appWindow.followSettings();
}

export async function chooseAndRestore(appWindow: AppWindow): Promise<void> {
  const { t, dialogs } = appWindow;
  const path = await dialogs.chooseFile(t('command.restore'), [
    { name: t('files.backups'), extensions: ['json'] },
    { name: t('files.all'), extensions: ['*'] },
  ]);
  if (path) await restore(appWindow, { path });
}
