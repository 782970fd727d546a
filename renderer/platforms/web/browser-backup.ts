import type { OwnSkin } from '#shared/autotile/strip.ts';
import type { Notice } from '#shared/messages/notice.ts';
import {
  backupFileName,
  backupOf,
  formatBackup,
  isBackup,
  MAX_BACKUP_MEGABYTES,
  parseBackup,
} from '#shared/store/backup.ts';
import type { OpenDocument } from '#shared/store/document.ts';
import { restoreBackup } from '#shared/store/restore.ts';
import { type OwnSkins, SKINS_DOCUMENT } from '#shared/store/skins.ts';
import { download, readFile } from './browser-files.ts';
import type { BrowserSkins } from './browser-skins.ts';

/** With the skins, which a browser stores apart. `onChange` is given them all. */
function openWithSkins(
  open: OpenDocument,
  skins: readonly OwnSkin[],
  onChange?: (change: OwnSkins) => void,
): OpenDocument {
  return (kind) =>
    kind.name === SKINS_DOCUMENT.name ? ({ value: { skins }, change: onChange } as never) : open(kind);
}

export async function backUp(
  [open, ...otherTabs]: readonly OpenDocument[],
  skins: BrowserSkins,
  notify: (notice: Notice) => void,
): Promise<void> {
  const file = backupFileName(new Date());
  const text = formatBackup(backupOf(openWithSkins(open, await skins.ownSkins(null)), otherTabs));
  if (text.ok) download(file, text.value);
  else notify({ code: 'saveFailed', values: { file }, problem: text.problem });
}

export async function isBackupFile(file: File): Promise<boolean> {
  const bytes = await readFile(file, MAX_BACKUP_MEGABYTES);
  return bytes.ok && isBackup(bytes.value);
}

/** Returns what to tell the player. */
export async function restore(file: File, open: OpenDocument, skins: BrowserSkins): Promise<Notice> {
  const bytes = await readFile(file, MAX_BACKUP_MEGABYTES);
  const backup = bytes.ok ? parseBackup(bytes.value) : bytes;
  if (!backup.ok) return { code: 'restoreFailed', values: { file: file.name }, problem: backup.problem };
  const own = await skins.ownSkins(null);
  let storing: Promise<void> | undefined;
  const keepAdded = (all: OwnSkins): void => {
    storing = skins.addSkins(all.skins.slice(own.length));
  };
  const notice = restoreBackup(openWithSkins(open, own, keepAdded), backup.value);
  await storing;
  return notice;
}
