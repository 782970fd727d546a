import { accessSync, constants, copyFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type ElectronStore from 'electron-store';
import stubborn from 'stubborn-fs';
import type { Problem } from '#shared/result.ts';
import type { DocumentStorage } from '#shared/store/documents.ts';
import { LOCK_PATIENCE, readFailure, writeFailure } from './disk.ts';

/** The documents' files. It remembers what each holds, and so can put back any that vanish. */
export class FolderStorage implements DocumentStorage {
  /** electron-store takes long to load, so it comes after the first frame. Nothing can be written before. */
  Store: typeof ElectronStore | null = null;
  readonly #folder: string;
  readonly #texts = new Map<string, string | null>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Not through electron-store, which can only throw on a damaged file, or wipe it. */
  read(name: string): string | null {
    if (!this.#texts.has(name)) {
      try {
        this.#texts.set(
          name,
          stubborn.retry.readFileSync(LOCK_PATIENCE)(this.#pathOf(name), 'utf8').toString(),
        );
      } catch (error) {
        if (readFailure(error).problem.code !== 'fileMissing') throw error;
        this.#texts.set(name, null);
      }
    }
    return this.#texts.get(name) ?? null;
  }

  write(name: string, text: string): void {
    this.#replace(name, text);
    this.#texts.set(name, text);
    this.restore();
  }

  /** Writes again the files that have gone since they were read or written. */
  restore(): void {
    for (const [name, text] of this.#texts)
      if (text !== null && !existsSync(this.#pathOf(name))) this.#replace(name, text);
  }

  copy(name: string, copyName: string): void {
    this.restore();
    copyFileSync(this.#pathOf(name), this.#pathOf(copyName));
  }

  labelOf(name: string): string {
    return `${name}.json`;
  }

  problemOf(error: unknown, action: 'read' | 'write'): Problem {
    return (action === 'read' ? readFailure : writeFailure)(error).problem;
  }

  #pathOf(name: string): string {
    return join(this.#folder, this.labelOf(name));
  }

  /** electron-store reports success when a filling disk cuts its file short, so it writes a draft to be checked. */
  #replace(name: string, text: string): void {
    mkdirSync(this.#folder, { recursive: true });
    // Or a folder that is read-only for good would be waited for, as if it were locked, at every move.
    accessSync(this.#folder, constants.W_OK);
    const Store = this.Store as typeof ElectronStore;
    const draft = new Store({
      cwd: this.#folder,
      name: `${name}.draft`,
      serialize: () => text,
      deserialize: () => ({}),
    });
    draft.store = {};
    if (statSync(draft.path).size < Buffer.byteLength(text)) {
      rmSync(draft.path);
      throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
    }
    stubborn.retry.renameSync(LOCK_PATIENCE)(draft.path, this.#pathOf(name));
  }
}
