import { accessSync, constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type ElectronStore from 'electron-store';
import stubborn from 'stubborn-fs';
import type { Problem } from '#shared/result.ts';
import type { DocumentStorage } from '#shared/store/documents.ts';
import { SETTINGS_DOCUMENT } from '#shared/store/settings.ts';
import { DESKTOP_DOCUMENT } from './desktop-state.ts';
import { LOCK_PATIENCE, readFailure, replaceFile, writeFailure } from './disk.ts';

/**
 * These are electron-store's. The player's work is not: the store reports success when a filling disk cuts a large
 * file short.
 */
const PREFERENCES = [SETTINGS_DOCUMENT.name, DESKTOP_DOCUMENT.name];

/** The documents' files. It remembers what each holds, and so can put back any that vanish. */
export class FolderStorage implements DocumentStorage {
  /** electron-store takes long to load, so it comes after the first frame. Nothing can be written before. */
  Store: typeof ElectronStore | null = null;
  readonly #folder: string;
  readonly #stores = new Map<string, ElectronStore>();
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

  #replace(name: string, text: string): void {
    mkdirSync(this.#folder, { recursive: true });
    // Or a folder that is read-only for good would be waited for, as if it were locked, at every move.
    accessSync(this.#folder, constants.W_OK);
    if (PREFERENCES.includes(name)) this.#storeOf(name).store = JSON.parse(text);
    else replaceFile(this.#pathOf(name), text);
  }

  /** A damaged file has been copied by the time that it is written, so the store may clear it. */
  #storeOf(name: string): ElectronStore {
    const Store = this.Store as typeof ElectronStore;
    const store = this.#stores.get(name) ?? new Store({ cwd: this.#folder, name, clearInvalidConfig: true });
    this.#stores.set(name, store);
    return store;
  }
}
