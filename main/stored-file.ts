import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { app } from 'electron';
import type ElectronStore from 'electron-store';
import type { Notice } from '#shared/messages/notice.ts';
import {
  type DocumentKind,
  formatDocument,
  type Recovered,
  recoverDocument,
} from '#shared/store/document.ts';

/** One document's file, kept through electron-store. */
export class StoredFile<T extends object> {
  #store: ElectronStore | null = null;
  /** How the file on disk must be put out of harm's way before anything is written over it. */
  #setAside: typeof copyFileSync | null = null;
  readonly #kind: DocumentKind<T>;
  readonly #path: string;
  readonly #notify: (notice: Notice) => void;

  constructor(kind: DocumentKind<T>, notify: (notice: Notice) => void) {
    this.#kind = kind;
    this.#path = join(app.getPath('userData'), `${kind.name}.json`);
    this.#notify = notify;
  }

  /** Not through electron-store, which can only throw on a damaged file, or wipe it. */
  read(): Recovered<T> {
    try {
      const recovered = recoverDocument(this.#kind, readFileSync(this.#path, 'utf8'));
      if (recovered.isDamaged) this.#setAside = copyFileSync;
      return recovered;
    } catch (error) {
      const isDamaged = !['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (isDamaged) this.#setAside = renameSync;
      return { value: this.#kind.fresh, isDamaged };
    }
  }

  /** electron-store reports success when a filling disk cuts its file short, so it writes a draft to be checked. */
  write(Store: typeof ElectronStore, value: T): void {
    if (this.#setAside) this.#keepOriginal(this.#setAside);
    const name = `${this.#kind.name}.draft`;
    this.#store ??= new Store({
      name,
      serialize: (data) => formatDocument(this.#kind, data),
      deserialize: () => ({}),
    });
    this.#store.store = value as Record<string, unknown>;
    if (statSync(this.#store.path).size < Buffer.byteLength(formatDocument(this.#kind, value))) {
      rmSync(this.#store.path);
      throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
    }
    renameSync(this.#store.path, this.#path);
  }

  #keepOriginal(setAside: typeof copyFileSync): void {
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    const copy = this.#path.replace(/json$/, `damaged-${time}.json`);
    if (existsSync(this.#path)) setAside(this.#path, copy);
    this.#setAside = null;
    this.#notify({ code: 'damaged', values: { file: basename(this.#path), copy: basename(copy) } });
  }
}
