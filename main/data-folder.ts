import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Notice } from '#shared/messages/notice.ts';
import type { OpenDocument } from '#shared/store/document.ts';
import { Documents } from '#shared/store/documents.ts';
import { DOCUMENT_KINDS } from '#shared/store/kinds.ts';
import { FolderStorage } from './folder-storage.ts';

const RETRY_MS = 5000;

/** Whether anything can be made in a folder. A read-only or full one also refuses the single-instance lock. */
export function canWriteIn(folder: string): boolean {
  try {
    const probe = mkdtempSync(join(folder, 'probe-'));
    try {
      writeFileSync(join(probe, 'probe'), 'probe');
    } finally {
      rmSync(probe, { recursive: true });
    }
    return true;
  } catch {
    return false;
  }
}

function quietly(work: () => unknown): void {
  try {
    work();
  } catch {}
}

/** The user's data folder. */
export class DataFolder {
  readonly open: OpenDocument;
  readonly #storage: FolderStorage;
  readonly #documents: Documents;
  #retry: NodeJS.Timeout | undefined;

  constructor(folder: string, notify: (notice: Notice) => void) {
    this.#storage = new FolderStorage(folder);
    const onNotice = (notice: Notice): void => {
      if (notice.code === 'autosaveFailed')
        this.#retry = setInterval(() => this.#documents.queue.flush(), RETRY_MS);
      if (notice.code === 'storingAgain') clearInterval(this.#retry);
      notify(notice);
    };
    this.#documents = new Documents(this.#storage, onNotice, Date.now);
    this.#documents.queue.isHeld = true;
    this.open = this.#documents.open;
  }

  /** Nothing is written before the first call of this. */
  async writeAll(): Promise<void> {
    this.#storage.Store ??= (await import('electron-store')).default;
    this.#documents.queue.isHeld = false;
    this.#documents.queue.flush();
    // These only prepare for a vanishing folder. A failure is told when the document is needed.

    for (const { name } of DOCUMENT_KINDS) quietly(() => this.#storage.read(name));
    quietly(() => this.#storage.restore());
  }
}
