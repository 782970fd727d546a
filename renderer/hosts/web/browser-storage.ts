import type { Notice } from '#shared/notice.ts';
import {
  type DocumentKind,
  formatDocument,
  recoverDocument,
  type StoredDocument,
} from '#shared/store/document.ts';

export const KEY_PREFIX = 'minroob.';

/** The player is told when the first write fails, and not again until all have recovered. */
const failing = new Set<BrowserDocument<object>>();

/** One document in `localStorage`. It is read afresh each time, since another tab may have changed it. */
export class BrowserDocument<T extends object> implements StoredDocument<T> {
  #value: T;
  #text: string | null = null;
  readonly #key: string;
  readonly #kind: DocumentKind<T>;
  readonly #notify: (notice: Notice) => void;

  constructor(kind: DocumentKind<T>, notify: (notice: Notice) => void) {
    this.#key = KEY_PREFIX + kind.name;
    this.#kind = kind;
    this.#notify = notify;
    this.#value = kind.fresh;
  }

  get value(): T {
    // What could not be written is newer than what is stored.
    if (!failing.has(this)) this.#attempt(() => this.#read());
    return this.#value;
  }

  change(change: Partial<T>): void {
    this.#value = { ...this.value, ...change };
    for (const document of new Set([...failing, this])) {
      const mustWait = [...failing].some((other) => other.#kind.name === document.#kind.waitsFor);
      if (mustWait) failing.add(document);
      else document.#attempt(() => document.#write());
    }
  }

  #read(): void {
    const text = localStorage.getItem(this.#key);
    if (text === this.#text || text === null) return;
    const { value, isDamaged } = recoverDocument(this.#kind, text);
    [this.#text, this.#value] = [text, value];
    if (!isDamaged) return;
    const copy = `${this.#key}.damaged-${Date.now()}`;
    localStorage.setItem(copy, text);
    this.#notify({ code: 'damaged', values: { file: this.#key, copy } });
    this.#write();
  }

  #write(): void {
    this.#text = formatDocument(this.#value);
    localStorage.setItem(this.#key, this.#text);
    failing.delete(this);
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const code = (error as Error).name === 'QuotaExceededError' ? 'storageFull' : 'storageBlocked';
      if (failing.size === 0) this.#notify({ code: 'autosaveFailed', problem: { code } });
      failing.add(this);
    }
  }
}
