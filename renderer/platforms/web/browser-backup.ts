import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import type { Notice } from '#shared/messages/notice.ts';
import {
  backupFileName,
  backupOf,
  formatBackup,
  MAX_BACKUP_MEGABYTES,
  parseBackup,
} from '#shared/store/backup.ts';
import type { OpenDocument } from '#shared/store/document.ts';
import { missingSkins, restoreBackup } from '#shared/store/restore.ts';
import { download, readFile } from './browser-files.ts';

type SkinHandlers = Pick<RequestHandlers, 'ownSkins' | 'keepSkin'>;

export async function backUp(
  open: OpenDocument,
  skins: SkinHandlers,
  notify: (notice: Notice) => void,
): Promise<void> {
  const file = backupFileName(new Date());
  const text = formatBackup(backupOf(open, await skins.ownSkins(null)));
  if (text.ok) download(file, text.value);
  else notify({ code: 'saveFailed', values: { file }, problem: text.problem });
}

/** Returns what to tell the player. */
export async function restore(file: File, open: OpenDocument, skins: SkinHandlers): Promise<Notice> {
  const bytes = await readFile(file, MAX_BACKUP_MEGABYTES);
  const backup = bytes.ok ? parseBackup(bytes.value) : bytes;
  if (!backup.ok) return { code: 'restoreFailed', values: { file: file.name }, problem: backup.problem };
  const missing = missingSkins(await skins.ownSkins(null), backup.value);
  for (const skin of missing) await skins.keepSkin(skin);
  return restoreBackup(open, backup.value, missing.length);
}
