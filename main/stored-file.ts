import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { app } from 'electron';
import type ElectronStore from 'electron-store';
import type { Notice } from '#shared/notice.ts';
import {
  type DocumentKind,
  formatDocument,
  recoverDocument,
  type StoredDocument,
} from '#shared/store/document.ts';
import { writeFailure } from './disk.ts';

type Notify = (notice: Notice) => void;

/** The files whose last write failed. The player is told when the first does, and not again until all recover. */
const failing = new Set<StoredFile<object>>();

/** The files that changed before electron-store was loaded. */
const waiting = new Set<StoredFile<object>>();
let Store: typeof ElectronStore | null = null;

/** One document in the user's data folder, kept through electron-store. Nothing here can stop the app. */
export class StoredFile<T extends object> implements StoredDocument<T> {
  #value: T;
  #store: ElectronStore | null = null;
  /** How the file on disk must be put out of harm's way before anything is written over it. */
  #setAside: typeof copyFileSync | null = null;
  readonly #kind: DocumentKind<T>;
  readonly #path: string;
  readonly #notify: Notify;

  constructor(kind: DocumentKind<T>, notify: Notify) {
    this.#kind = kind;
    this.#path = join(app.getPath('userData'), `${kind.name}.json`);
    this.#notify = notify;
    this.#value = kind.fresh;
    this.#read();
  }

  /** electron-store takes long to load, so that waits until the page has been drawn. */
  static async startWriting(): Promise<void> {
    Store = (await import('electron-store')).default;
    for (const file of waiting) file.#write();
    waiting.clear();
  }

  /** A last try for whatever is not on disk yet. */
  static async finishWriting(): Promise<void> {
    await StoredFile.startWriting();
    for (const file of [...failing]) file.#write();
  }

  get value(): T {
    return this.#value;
  }

  change(change: Partial<T>): void {
    this.#value = { ...this.#value, ...change };
    // In order, so that a replaced game is on disk before the game that took its place.
    for (const file of new Set([...failing, this])) file.#write();
  }

  /** The file is read here, since electron-store can only throw on a damaged one, or wipe it. */
  #read(): void {
    const path = this.#path;
    let setAside = copyFileSync;
    try {
      const { value, isDamaged } = recoverDocument(this.#kind, readFileSync(path, 'utf8'));
      this.#value = value;
      if (!isDamaged) return;
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
      setAside = renameSync;
    }
    this.#setAside = setAside;
    this.#write();
  }

  #keepOriginal(setAside: typeof copyFileSync): void {
    const copy = this.#path.replace(
      /json$/,
      `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}.json`,
    );
    if (existsSync(this.#path)) setAside(this.#path, copy);
    this.#setAside = null;
    this.#notify({ code: 'damaged', values: { file: basename(this.#path), copy: basename(copy) } });
  }

  /** electron-store reports success when a filling disk cuts its file short, so it writes a draft to be checked. */
  #write(): void {
    if (!Store) {
      waiting.add(this);
      return;
    }
    if ([...failing].some((file) => file.#kind.name === this.#kind.waitsFor)) {
      failing.add(this);
      return;
    }
    try {
      if (this.#setAside) this.#keepOriginal(this.#setAside);
      const name = `${this.#kind.name}.draft`;
      this.#store ??= new Store({ name, serialize: formatDocument, deserialize: () => ({}) });
      this.#store.store = this.#value as Record<string, unknown>;
      if (statSync(this.#store.path).size < Buffer.byteLength(formatDocument(this.#value))) {
        rmSync(this.#store.path);
        throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
      }
      renameSync(this.#store.path, this.#path);
      failing.delete(this);
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (failing.size === 0) this.#notify({ code: 'autosaveFailed', problem: writeFailure(error).problem });
    failing.add(this);
  }
}
