import type ElectronStore from 'electron-store';
import type { Notice } from '#shared/messages/notice.ts';
import type { DocumentKind, StoredDocument } from '#shared/store/document.ts';
import { WriteQueue } from '#shared/store/write-queue.ts';
import { writeFailure } from './disk.ts';
import { StoredFile } from './stored-file.ts';

/** The user's data folder. Nothing that goes wrong in it can stop the app. */
export class DataFolder {
  #Store: typeof ElectronStore | null = null;
  readonly #queue: WriteQueue;
  readonly #notify: (notice: Notice) => void;

  constructor(notify: (notice: Notice) => void) {
    this.#notify = notify;
    this.#queue = new WriteQueue((error) =>
      notify({ code: 'autosaveFailed', problem: writeFailure(error).problem }),
    );
  }

  open<T extends object>(kind: DocumentKind<T>): StoredDocument<T> {
    const file = new StoredFile(kind, this.#notify);
    let { value, isDamaged } = file.read();
    const writable = { kind, write: () => file.write(this.#Store as typeof ElectronStore, value) };
    const change = (changed: Partial<T>): void => {
      value = { ...value, ...changed };
      this.#queue.add(writable);
      if (this.#Store) this.#queue.flush();
    };
    if (isDamaged) change({});
    return {
      get value(): T {
        return value;
      },
      change,
    };
  }

  /** electron-store takes long to load, so nothing is written before the first call of this. */
  async writeAll(): Promise<void> {
    this.#Store ??= (await import('electron-store')).default;
    this.#queue.flush();
  }
}
