import type { OpenDocument } from '#shared/contracts/stores.ts';
import type { Notice } from '#shared/messages/notice.ts';
import type { Problem } from '#shared/result.ts';
import {
  type DocumentKind,
  formatDocument,
  recoverDocument,
  type StoredDocument,
} from '#shared/store/document.ts';
import { type Writable, WriteQueue } from '#shared/store/write-queue.ts';

export const KEY_PREFIX = 'minroob.';

type Notify = (notice: Notice) => void;

/** One document in `localStorage`. It is read afresh each time, since another tab may have changed it. */
class BrowserDocument<T extends object> implements StoredDocument<T>, Writable {
  readonly kind: DocumentKind<T>;
  #value: T;
  #text: string | null = null;
  /** What must be set aside before anything is written over it. */
  #damagedText: string | null = null;
  readonly #key: string;
  readonly #queue: WriteQueue;
  readonly #notify: Notify;

  constructor(kind: DocumentKind<T>, queue: WriteQueue, notify: Notify) {
    this.kind = kind;
    this.#value = kind.fresh;
    this.#key = KEY_PREFIX + kind.name;
    this.#queue = queue;
    this.#notify = notify;
  }

  get value(): T {
    // What could not be written is newer than what is stored.
    if (!this.#queue.has(this) && !this.#read()) this.#store();
    return this.#value;
  }

  change(change: Partial<T>): void {
    this.#value = { ...this.value, ...change };
    this.#store();
  }

  write(): void {
    if (this.#damagedText !== null) {
      const copy = `${this.#key}.damaged-${Date.now()}`;
      localStorage.setItem(copy, this.#damagedText);
      this.#damagedText = null;
      this.#notify({ code: 'damaged', values: { file: this.#key, copy } });
    }
    this.#text = formatDocument(this.kind, this.#value);
    localStorage.setItem(this.#key, this.#text);
  }

  #store(): void {
    this.#queue.add(this);
    this.#queue.flush();
  }

  /** Returns whether what is stored can stay as it is. */
  #read(): boolean {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === this.#text || text === null) return true;
      const { value, isDamaged } = recoverDocument(this.kind, text);
      [this.#text, this.#value, this.#damagedText] = [text, value, isDamaged ? text : null];
      return !isDamaged;
    } catch {
      return false;
    }
  }
}

export function storageProblem(error: unknown): Problem {
  return { code: (error as Error).name === 'QuotaExceededError' ? 'storageFull' : 'storageBlocked' };
}

export function browserStorage(notify: Notify): OpenDocument {
  const queue = new WriteQueue((error) => notify({ code: 'autosaveFailed', problem: storageProblem(error) }));
  return (kind) => new BrowserDocument(kind, queue, notify);
}
